- kind: count
  file: rules.md
  old: "Shops, red: 16 cards"
  new: "Shops, red: 15 cards"
- kind: total
  file: rules.md
  old: "played with 66 cards"
  new: "played with 64 cards"
- kind: stat
  file: cards.csv
  old: "Town Hall,10,0,9"
  new: "Town Hall,10,0,8"
- kind: spelling
  file: rules.md
  old: "| Tannery |"
  new: "| Tanery |"
- kind: row
  file: cards.csv
  old: "red,Shop,Chandler,3,1,2,4,v1\n"
  new: "red,Shop,Chandler,3,1,2,4,v1\nred,Shop,Chandler,3,1,2,4,v1\n"
- kind: value
  file: cards.csv
  old: "Lock Cottage,3,0,3"
  new: "Lock Cottage,03-Mar,0,3"

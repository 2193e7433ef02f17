- kind: count
  file: rules.html
  old: "Prawn &times; 8"
  new: "Prawn &times; 10"
- kind: total
  file: rules.html
  old: "all 82 cards"
  new: "all 80 cards"
- kind: count
  file: cards.csv
  old: "22,Wrapper"
  new: "20,Wrapper"
- kind: stat
  file: cards.csv
  old: "Potsticker,Order,3"
  new: "Potsticker,Order,2"
- kind: renamed
  file: rules.html
  old: "Crystal Parcel"
  new: "Jade Purse"
- kind: row
  file: cards.csv
  old: "4,Garden Fold,Order,2,Wrapper + Cabbage + Cabbage\n"
  new: ""

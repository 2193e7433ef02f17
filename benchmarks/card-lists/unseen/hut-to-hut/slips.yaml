- kind: count
  file: rules.md
  old: "The 8 Chocolate Bars"
  new: "The 6 Chocolate Bars"
- kind: total
  file: rules.md
  old: "The Trail deck has 16 cards"
  new: "The Trail deck has 18 cards"
- kind: stat
  file: cards.csv
  old: "Scree Slope,3,8"
  new: "Scree Slope,3,7"
- kind: stat
  file: rules.md
  old: "Climbing Rope weighs 4"
  new: "Climbing Rope weighs 3"
- kind: spelling
  file: cards.csv
  old: "Accordion"
  new: "Accordian"
- kind: row
  file: cards.csv
  old: "Dry Socks,4,,1,+2,,no\n"
  new: "Dry Socks,4,,1,+2,,no\nDry Socks,4,,1,+2,,no\n"

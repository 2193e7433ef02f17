- kind: total
  file: rules.md
  old: "The base game has 42 cards"
  new: "The base game has 40 cards"
- kind: count
  file: rules.md
  old: "**Stuffed Pike** (4 copies)"
  new: "**Stuffed Pike** (3 copies)"
- kind: stat
  file: cards.csv
  old: "Longcase Clock,Base,3,$6,$12"
  new: "Longcase Clock,Base,3,$6,$14"
- kind: stat
  file: rules.md
  old: "Reserve $4, value $25"
  new: "Reserve $4, value $20"
- kind: spelling
  file: rules.md
  old: "Willow Tureen"
  new: "Willow Turreen"
- kind: value
  file: cards.csv
  old: "Toby Jug,Base,6,"
  new: "Toby Jug,Base,Y,"

- kind: count
  file: rules.md
  old: "just two Prize Marrows"
  new: "just three Prize Marrows"
- kind: count
  file: cards.csv
  old: "Slugs,Mischief,6"
  new: "Slugs,Mischief,8"
- kind: stat
  file: rules.md
  old: "normally worth 4 rosettes"
  new: "normally worth 5 rosettes"
- kind: stat
  file: cards.csv
  old: "Prize Marrow,Veg,2,7,10"
  new: "Prize Marrow,Veg,2,7,12"
- kind: spelling
  file: cards.csv
  old: "Midnight Secateurs"
  new: "Midnight Secatuers"
- kind: renamed
  file: rules.md
  old: "slapping down Old Net Curtains"
  new: "slapping down Tatty Scarecrow"

- kind: total
  file: rules.md
  old: "An 18-card game"
  new: "A 16-card game"
- kind: stat
  file: rules.md
  old: "Astrologer (Rank 8)"
  new: "Astrologer (Rank 7)"
- kind: stat
  file: cards.csv
  old: "Ambassador,Guest,13,5"
  new: "Ambassador,Guest,13,6"
- kind: row
  file: cards.csv
  old: "Gossip,Guest,6,2,Look at your rival's hand.\n"
  new: ""
- kind: renamed
  file: cards.csv
  old: "Dowager"
  new: "Grand Duchess"
- kind: spelling
  file: rules.md
  old: "the Archdeacon would"
  new: "the Archdecon would"

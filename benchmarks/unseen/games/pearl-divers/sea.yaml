source: original
rows:
  Shell: 8
  Coral: 6
  White Pearl: 4
  Black Pearl: 2
  Shark: 4

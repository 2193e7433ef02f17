source: original
rows:
  Goblin: 3
  Wolf: 3
  Orc: 2
  Troll: 2

source: original
rows:
  Goblin: {health: 1, armour: 3}
  Wolf: {health: 1, armour: 4, speed: 2}
  Orc: {health: 2, armour: 4, might: 3}
  Troll: {health: 2, armour: 5, might: 5}

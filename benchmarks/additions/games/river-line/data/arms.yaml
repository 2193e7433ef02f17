source: original
rows:
  foot: {attack: 3, defence: 3, movement: 3}
  horse: {attack: 4, defence: 2, movement: 5}
  guns: {attack: 3, defence: 1, movement: 3, range: 3}

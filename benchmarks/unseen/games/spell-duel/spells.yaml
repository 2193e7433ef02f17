source: original
rows:
  Spark: {price: 1, damage: 1, copies: 6, at: library}
  Bolt: {price: 2, damage: 3, copies: 5, at: library}
  Meteor: {price: 5, damage: 7, copies: 2, at: library}
  Salve: {price: 2, healing: 3, copies: 3, at: library}
  Shield: {price: 1, boon: Warded, copies: 3, at: library}
  Fury: {price: 1, boon: Enraged, copies: 2, at: library}

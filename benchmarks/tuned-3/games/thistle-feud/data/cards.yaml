source: original
rows:
  Prickle: {price: 1, damage: 1, copies: 5, at: deck}
  Lash: {price: 2, damage: 3, copies: 5, at: deck}
  Long Thorn: {price: 2, damage: 2, piercing: yes, copies: 3, at: deck}
  Sting: {price: 2, damage: 1, venomous: yes, copies: 3, at: deck}
  Uproot: {price: 4, damage: 6, copies: 2, at: deck}
  Bark: {price: 1, block: 3, copies: 4, at: deck}
  Morning Dew: {price: 2, healing: 3, copies: 3, at: deck}

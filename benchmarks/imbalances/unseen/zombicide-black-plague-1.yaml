game: zombicide-black-plague
source: original
Equipment:
  Short Bow:
    ranged: {range: [0, 3], dice: 6, accuracy: 2, damage: 3}

game: zombicide-2e
source: original
Equipment:
  Pistol:
    ranged: {range: [0, 3], dice: 6, accuracy: 2, damage: 3, noisy: yes}

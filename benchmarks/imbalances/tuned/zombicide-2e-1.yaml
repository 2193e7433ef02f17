# Planted, useless: the Pistol hits only on a 7, which a die does not show.
game: zombicide-2e
source: original
Equipment:
  Pistol:
    ranged: {range: [0, 1], dice: 1, accuracy: 7, damage: 1, noisy: yes}

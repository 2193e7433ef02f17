# Planted, useless: the Sniper gives no wounds, instead of 2.
game: zombiaki-2
source: original
HumanCard:
  Sniper: {wounds_given: 0}

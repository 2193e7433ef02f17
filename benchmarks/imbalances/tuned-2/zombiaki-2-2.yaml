game: zombiaki-2
source: original
HumanCard:
  Sniper: {wounds_given: 0}

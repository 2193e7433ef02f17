game: zombiaki-2
source: original
HumanCard:
  Street on Fire: {wounds_given: 6}

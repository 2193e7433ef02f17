game: zombiaki-2
source: original
Zombie:
  Władek: {strength: 14}

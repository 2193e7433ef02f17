# Planted, strong: the Bear has strength 8 and speed 3, instead of 4 and 1.
game: zombiaki-2
source: original
Zombie:
  Bear: {strength: 8, speed: 3}

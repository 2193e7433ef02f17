# Planted, useless: the Fire Bomb deals no damage, instead of 3.
game: dungeon-rummy
source: original
Treasure:
  Fire Bomb: {amount: 0}

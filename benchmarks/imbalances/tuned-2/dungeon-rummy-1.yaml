game: dungeon-rummy
source: original
Treasure:
  Fire Bomb: {amount: 0}

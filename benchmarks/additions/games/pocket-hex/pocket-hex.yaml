# Seven a side, for learning. Black's first move is strong here, so play it with the swap rule.
game: hex
source: original
board:
  hexes: 7x7

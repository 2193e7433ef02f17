# Planted, strong: the Market gives 4 coins instead of 1, at the same cost.
game: dominion
source: original
Card:
  Market: {coins: 4}

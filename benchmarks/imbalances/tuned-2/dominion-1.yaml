game: dominion
source: original
Card:
  Market: {coins: 5}

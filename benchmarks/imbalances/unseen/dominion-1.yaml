game: dominion
source: original
Card:
  Woodcutter: {coins: 6}

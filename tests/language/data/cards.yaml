source: original
rows:
  Ace: {rank: 1, copies: 2, at: deck}
  Two: {rank: 2, copies: 2, at: deck}
  Three: {rank: 3, at: deck}
  Four: {rank: 4, suit: spades, at: deck}
  Dawn: {rank: 0}

source: original
rows:
  Ace: {rank: 1, copies: 4, at: deck}
  Two: {rank: 2, copies: 4, at: deck}
  Three: {rank: 3, copies: 4, at: deck}
  Four: {rank: 4, copies: 4, at: deck}
  Five: {rank: 5, copies: 4, at: deck}

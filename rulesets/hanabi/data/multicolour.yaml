source: published
rows:
  Multicolour 1: {suit: multicolour, rank: 1, copies: 3, at: deck}
  Multicolour 2: {suit: multicolour, rank: 2, copies: 2, at: deck}
  Multicolour 3: {suit: multicolour, rank: 3, copies: 2, at: deck}
  Multicolour 4: {suit: multicolour, rank: 4, copies: 2, at: deck}
  Multicolour 5: {suit: multicolour, rank: 5, copies: 1, at: deck}

source: original
rows:
  Water: {strength: 0, bill: 0, copies: 4}
  Shandy: {strength: 1, bill: 1, copies: 8}
  Ale: {strength: 2, bill: 2, copies: 8}
  Cider: {strength: 3, bill: 2, copies: 8}
  Wine: {strength: 4, bill: 3, copies: 8}
  Whisky: {strength: 5, bill: 5, copies: 6}

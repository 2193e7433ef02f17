source: original
rows:
  Ace: 2
  Four: 1

source: original
rows:
  Beekeeper: {copies: 3, at: deck}
  Press: {copies: 3, at: deck}

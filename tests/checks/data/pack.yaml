source: original
rows:
  Ace: {at: deck}
  King: {at: deck}

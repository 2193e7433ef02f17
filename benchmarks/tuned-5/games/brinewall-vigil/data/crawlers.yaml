source: original
rows:
  Skitter: {toughness: 1, bite: 1, copies: 8}
  Kelpback: {toughness: 2, bite: 1, copies: 5}
  Hullcracker: {toughness: 4, bite: 3, copies: 2}

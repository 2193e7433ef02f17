source: original
rows:
  Copper: {price: 0, copies: 3, at: supply}
  Gold: {price: 6, copies: 2, at: supply}
  Curse:
    price: 0
    shape: |
      X.
      XX
      X.
    face: |
      gw
      gg

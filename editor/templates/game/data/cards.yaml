# One row for each card. `at` is where its copies start.
source: original
rows:
  Copper: {points: 1, copies: 6, at: deck}
  Silver: {points: 2, copies: 4, at: deck}
  Gold: {points: 3, copies: 2, at: deck}

source: original
rows:
  Market: {cost: 2, points: 2}
  Weigh House: {cost: 2, points: 2}
  College: {cost: 6, points: 8}
  Arch: {cost: 6, points: 8}

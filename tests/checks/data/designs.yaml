source: original
rows:
  archery: {range: 2}
  bombard: {range: 1}
  frost: {range: 1}
  ballista: {range: 3}

source: original
rows:
  ballista: {price: 7, power: 3, range: 3}

source: original
rows:
  Knight: {rank: 3}
  Fairy: {rank: 1}

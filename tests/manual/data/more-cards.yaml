source: original
rows:
  Fairy: 30

source: original
rows:
  Knight: 26
  Fairy: 26

source: original
rows:
  Gold: 5
  Silver: 15

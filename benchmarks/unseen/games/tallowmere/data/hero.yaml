source: original
rows:
  Chandler: {stamina: 12}

source: original
rows:
  Hobbs: {at: c1}
  Nokes: {at: c4}

source: original
rows:
  Drill: {gives: Boring, at: kit}

source: original
rows:
  Iron Key: {at: pit}
  Idol: {at: vault}

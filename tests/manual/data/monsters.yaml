source: original
rows:
  Orc: 4
  Imp: {at: yard}

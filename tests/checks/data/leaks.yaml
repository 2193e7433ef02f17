source: original
rows:
  Burst: {flow: 3}
  Crack: {flow: 2}
  Seep: {flow: 1}
  Drip:

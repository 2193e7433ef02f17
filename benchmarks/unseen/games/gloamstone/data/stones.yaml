source: original
rows:
  Pebble: {weight: 1, stride: 2, copies: 6}
  Boulder: {weight: 2, stride: 1, copies: 4}

source: original
rows:
  Gnawer: {guard: 4, bite: 1, copies: 4}
  Tithe Lord: {guard: 6, bite: 2, at: tomb}

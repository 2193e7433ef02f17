source: original
rows:
  Admiral: {paddle: [2, 2, 2, 3, 3, 3], odds: 2, at: jetty}
  Biscuit: {paddle: [1, 2, 2, 2, 3, 4], odds: 3, at: jetty}
  Custard: {paddle: [1, 1, 2, 2, 3, 4], odds: 4, at: jetty}
  Dumpling: {paddle: [1, 1, 1, 1, 2, 5], odds: 6, at: jetty}

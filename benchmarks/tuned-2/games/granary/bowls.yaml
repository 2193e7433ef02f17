source: original
ring: [e1, e2, e3, e4, e5, w1, w2, w3, w4, w5]
zones:
  e1: {farmer: East}
  e2: {farmer: East}
  e3: {farmer: East}
  e4: {farmer: East}
  e5: {farmer: East}
  w1: {farmer: West}
  w2: {farmer: West}
  w3: {farmer: West}
  w4: {farmer: West}
  w5: {farmer: West}

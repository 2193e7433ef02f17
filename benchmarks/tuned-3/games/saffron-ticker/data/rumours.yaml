source: original
rows:
  Pepper Glut: {spice: pepper, swing: -2, at: news}
  Pepper Craze: {spice: pepper, swing: 2, at: news}
  Navy Contract: {spice: pepper, swing: 1, dividend: 1, at: news}
  Clove Glut: {spice: clove, swing: -3, at: news}
  Clove Craze: {spice: clove, swing: 3, at: news}
  Toothache Season: {spice: clove, swing: 1, dividend: 2, at: news}
  Saffron Glut: {spice: saffron, swing: -4, at: news}
  Saffron Craze: {spice: saffron, swing: 4, at: news}
  Royal Wedding: {spice: saffron, swing: 1, dividend: 3, at: news}

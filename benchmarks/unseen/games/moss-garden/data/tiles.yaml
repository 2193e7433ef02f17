source: original
rows:
  Moss Bed: {element: moss, copies: 7, at: barrow}
  Pool: {element: water, copies: 6, at: barrow}
  Boulder: {element: stone, copies: 5, at: barrow}
  Red Maple: {element: maple, copies: 4, at: barrow}
  Stone Lantern: {element: lantern, copies: 2, at: barrow}

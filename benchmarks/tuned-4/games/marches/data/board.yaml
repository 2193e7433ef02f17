source: original
zones:
  fen: {worth: 1, tax: 2}
  moor: {worth: 2, tax: 1}
  vale: {worth: 3, tax: 2}
  crag: {worth: 2, tax: 0}
  port: {worth: 3, tax: 3}
  wold: {worth: 2, tax: 2}
  keep: {worth: 4, tax: 1}
  ford: {worth: 1, tax: 1}
edges:
  - fen - moor
  - moor - vale
  - vale - crag
  - crag - port
  - port - wold
  - wold - ford
  - ford - fen
  - keep - vale
  - keep - wold

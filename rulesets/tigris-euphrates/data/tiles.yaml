source: published
rows:
  Settlement: {colour: black, copies: 30}
  Temple: {colour: red, copies: 57}
  Farm: {colour: blue, copies: 36}
  Market: {colour: green, copies: 30}

source: published
note: Each of the four dynasties has one of each.
rows:
  King: {colour: black, copies: 4}
  Priest: {colour: red, copies: 4}
  Farmer: {colour: blue, copies: 4}
  Trader: {colour: green, copies: 4}

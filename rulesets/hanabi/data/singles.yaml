source: published
rows:
  Multicolour 1: {copies: 1}
  Multicolour 2: {copies: 1}
  Multicolour 3: {copies: 1}
  Multicolour 4: {copies: 1}

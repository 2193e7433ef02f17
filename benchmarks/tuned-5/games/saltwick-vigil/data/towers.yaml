source: original
rows:
  Sling Post: {price: 2, reach: 1, power: 1, copies: 3, at: yard}
  Harpoon Nest: {price: 4, reach: 2, power: 2, copies: 2, at: yard}
  Tar Kettle: {price: 5, reach: 0, power: 4, copies: 1, at: yard}

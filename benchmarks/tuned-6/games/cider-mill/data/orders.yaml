source: original
rows:
  Farmer: {barrels: 1, fame: 3, copies: 6, at: order_deck}
  Vicar: {barrels: 2, fame: 7, copies: 5, at: order_deck}
  Squire: {barrels: 3, fame: 12, copies: 3, at: order_deck}

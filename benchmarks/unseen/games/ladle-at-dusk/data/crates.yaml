source: original
rows:
  Noodle Basket: {food: noodle, portions: 2, copies: 5, at: barge}
  Egg Tray: {food: egg, portions: 2, copies: 4, at: barge}
  Leek Bundle: {food: leek, portions: 2, copies: 4, at: barge}
  Chilli String: {food: chilli, portions: 2, copies: 3, at: barge}
  Prawn Pail: {food: prawn, portions: 1, copies: 4, at: barge}
  Plum Jar: {food: plum, portions: 2, copies: 3, at: barge}

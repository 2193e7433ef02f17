source: original
rows:
  Wool: {profit: 1, fine: 1, copies: 12, at: docks}
  Herring: {profit: 2, fine: 1, copies: 10, at: docks}
  Candles: {profit: 3, fine: 2, copies: 6, at: docks}
  Lace: {profit: 5, fine: 3, contraband: yes, copies: 6, at: docks}
  Brandy: {profit: 6, fine: 4, contraband: yes, copies: 4, at: docks}
  Gunpowder: {profit: 9, fine: 6, contraband: yes, copies: 2, at: docks}

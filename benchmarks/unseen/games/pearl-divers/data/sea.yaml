source: original
rows:
  Oyster: {pearls: 1, copies: 12, at: sea}
  Giant Clam: {pearls: 3, air: 2, copies: 5, at: sea}
  Wreck: {pearls: 5, air: 3, copies: 2, at: sea}
  Kelp: {air: 2, copies: 4, at: sea}
  Air Pocket: {air: -2, copies: 2, at: sea}
  Moray: {danger: yes, copies: 4, at: sea}
  Shark: {danger: yes, air: 2, copies: 2, at: sea}

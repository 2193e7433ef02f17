source: original
rows:
  Cottage: {guild: folk, price: 1, points: 1, copies: 8, at: deck}
  Tavern: {guild: folk, price: 3, points: 1, abilities: [Gossip], copies: 4, at: deck}
  Chapel: {guild: folk, price: 4, points: 1, abilities: [Congregation], copies: 3, at: deck}
  Mill: {guild: craft, price: 3, points: 1, abilities: [Grinding], copies: 5, at: deck}
  Quarry: {guild: craft, price: 3, points: 0, abilities: [Masonry], copies: 4, at: deck}
  Foundry: {guild: craft, price: 5, points: 4, copies: 4, at: deck}
  Toll Bridge: {guild: trade, price: 4, points: 2, abilities: [Toll], copies: 4, at: deck}
  Pawnshop: {guild: trade, price: 2, points: 1, abilities: [Pawning], copies: 4, at: deck}
  Exchange: {guild: trade, price: 8, points: 7, copies: 4, at: deck}

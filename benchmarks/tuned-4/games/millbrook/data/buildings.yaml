source: original
rows:
  Hut: {wood_cost: 2, coin_cost: 1, points: 2, copies: 2, at: plans}
  Barn: {wood_cost: 3, coin_cost: 1, points: 3, copies: 2, at: plans}
  Bakery: {wood_cost: 2, coin_cost: 2, points: 3, copies: 2, at: plans}
  Smithy: {wood_cost: 3, coin_cost: 2, points: 4, copies: 2, at: plans}
  Tavern: {wood_cost: 4, coin_cost: 2, points: 5, copies: 1, at: plans}
  Mill: {wood_cost: 5, coin_cost: 2, points: 6, copies: 1, at: plans}
  Chapel: {wood_cost: 4, coin_cost: 4, points: 7, copies: 1, at: plans}
  Manor: {wood_cost: 6, coin_cost: 4, points: 8, copies: 1, at: plans}
  Dovecote: {wood_cost: 1, coin_cost: 2, points: 2, copies: 1, at: plans}

source: original
rows:
  Hut: {wood_cost: 2, stone_cost: 0, points: 1, copies: 4, at: plans}
  Sawmill: {wood_cost: 2, stone_cost: 1, points: 1, copies: 2, at: plans}
  Chapel: {wood_cost: 1, stone_cost: 2, points: 2, copies: 2, at: plans}
  Inn: {wood_cost: 4, stone_cost: 1, points: 4, copies: 2, at: plans}
  Tower: {wood_cost: 3, stone_cost: 4, points: 6, at: plans}

source: original
rows:
  Shed: {wood_cost: 2, stone_cost: 1}
  Tower: {wood_cost: 1, stone_cost: 3}

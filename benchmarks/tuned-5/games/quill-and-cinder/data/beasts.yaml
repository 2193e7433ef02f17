source: original
rows:
  Paper Wren: {ink_cost: 1, claws: 1, hide: 1, abilities: [Eager], copies: 4, at: library}
  Margin Hare: {ink_cost: 2, claws: 2, hide: 2, copies: 4, at: library}
  Vellum Tortoise: {ink_cost: 2, claws: 1, hide: 4, abilities: [Guard], copies: 4, at: library}
  Blotted Badger: {ink_cost: 3, claws: 2, hide: 4, abilities: [Spiteful], copies: 4, at: library}
  Rubric Fox: {ink_cost: 4, claws: 4, hide: 2, abilities: [Eager], copies: 2, at: library}
  Gilt Wyvern: {ink_cost: 6, claws: 6, hide: 6, copies: 2, at: library}

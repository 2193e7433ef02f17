source: published
rows:
  Walker: {copies: 35}
  Fatty: {copies: 14, toughness: 2}
  Runner: {copies: 14, actions: 2}
  Abomination: {toughness: 3, points: 5}
  Necromancer: {}

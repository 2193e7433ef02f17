source: published
rows:
  Walker: {copies: 40}
  Brute: {copies: 16, toughness: 2}
  Runner: {copies: 16, actions: 2}

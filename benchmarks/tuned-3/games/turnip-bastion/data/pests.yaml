source: original
rows:
  Slug: {toughness: 2, copies: 5, at: burrow}
  Rabbit: {toughness: 3, speed: 2, copies: 4, at: burrow}
  Crow: {toughness: 2, speed: 2, flying: yes, copies: 3, at: burrow}
  Boar: {toughness: 7, appetite: 3, bounty: 3, copies: 2, at: burrow}

source: original
rows:
  Brenna: {health: 7, might: 2, abilities: [Fierce, Tough], at: gate}
  Osric: {health: 8, might: 1, abilities: [Tough], at: gate}

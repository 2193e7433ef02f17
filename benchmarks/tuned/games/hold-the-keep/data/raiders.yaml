source: original
rows:
  Scout: {health: 1, power: 1, copies: 4, at: horde}
  Brute: {health: 3, power: 2, loot: 1, copies: 3, at: horde}
  Shieldman: {health: 2, power: 1, loot: 1, abilities: [Armour], copies: 2, at: horde}
  Drummer: {health: 2, power: 1, abilities: [Drums], copies: 1, at: horde}

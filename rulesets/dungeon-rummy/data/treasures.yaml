source: original
note: "Stand-ins: no printed treasure is known. To play with the printed cards, type them in here."
rows:
  Healing Potion: {abilities: [HealOne], amount: 5, copies: 2, at: treasure_deck}
  Hearty Feast: {abilities: [HealAll], amount: 2, at: treasure_deck}
  Fire Bomb: {abilities: [Blast], amount: 3, copies: 2, at: treasure_deck}
  Whetstone: {abilities: [Sharpen], amount: 2, at: treasure_deck}
  Winged Sandals: {abilities: [Hasten], amount: 2, at: treasure_deck}
  Mana Crystal: {abilities: [Empower], amount: 3, at: treasure_deck}
  Old Map: {abilities: [Explore], amount: 3, at: treasure_deck}
  Rusty Shovel: {abilities: [Dig], amount: 2, at: treasure_deck}
  Holy Water: {abilities: [Cleanse], at: treasure_deck}
  Smoke Bomb: {abilities: [Hide], at: treasure_deck}
  Skeleton Key: {abilities: [Unlock], at: treasure_deck}
  Bottomless Bag: {abilities: [Redraw], at: treasure_deck}

source: original
rows:
  Poultice: {heals: 3, copies: 2, at: loot}
  Cleaver: {extra_dice: 1, copies: 2, at: loot}
  Iron Key: {at: loot}
  Reliquary: {at: vault}

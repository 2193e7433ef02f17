source: original
rows:
  Jab: {price: 1, damage: 2, copies: 5, at: deck}
  Lunge: {price: 2, damage: 3, copies: 4, at: deck}
  Flourish: {price: 4, damage: 6, copies: 2, at: deck}
  Parry: {price: 1, block: 2, copies: 3, at: deck}
  Tonic: {price: 2, healing: 3, copies: 2, at: deck}
  Needle: {price: 2, damage: 1, venom: 3, copies: 2, at: deck}

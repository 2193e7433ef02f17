source: original
rows:
  Cottage: {price: {timber: 1, thatch: 1}, renown: 2, copies: 6, at: plans}
  Kiln: {price: {clay: 2, timber: 1}, renown: 2, abilities: [Firing], copies: 2, at: plans}
  Stable: {price: {timber: 2, thatch: 1}, renown: 2, abilities: [Stabling], copies: 2, at: plans}
  Alehouse: {price: {clay: 2, thatch: 2}, renown: 5, copies: 3, at: plans}
  Moot Hall: {price: {timber: 3, clay: 3, thatch: 2}, renown: 11, copies: 1, at: plans}

source: original
rows:
  Mill: {price: {timber: 4}, points: 2, boons: [Milling], copies: 2, at: yard}
  Smokehouse: {price: {timber: 3, oats: 1}, points: 1, boons: [Thrift], copies: 2, at: yard}
  Weaving Shed: {price: {timber: 2, wool: 3}, points: 6, copies: 2, at: yard}
  Kirk: {price: {timber: 6, wool: 2}, points: 9, copies: 1, at: yard}

source: original
rows:
  Barn: {price: {timber: 3}, renown: 2, copies: 3, at: plans}
  Cottage: {price: {timber: 2, brick: 1}, renown: 1, beds: 1, copies: 3, at: plans}
  Windmill: {price: {timber: 2, brick: 2}, renown: 4, grinds: 2, copies: 2, at: plans}
  Clock Tower: {price: {timber: 2, brick: 4}, renown: 8, at: plans}

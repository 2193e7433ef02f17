source: original
rows:
  Tool Shed: {price: {timber: 2}, renown: 1, abilities: [Ladders], copies: 3, at: plans}
  Tap Room: {price: {timber: 2, coin: 2}, renown: 3, abilities: [Signboard], copies: 3, at: plans}
  Barn: {price: {timber: 4}, renown: 4, copies: 4, at: plans}
  Manor: {price: {timber: 4, coin: 5}, renown: 9, copies: 2, at: plans}

source: original
rows:
  Ladder Shed: {price: 2 timber, glory: 1, abilities: [Ladders], at: plans}
  Great Press: {price: {timber: 3, coin: 1}, glory: 2, abilities: [Screw], at: plans}
  Guest House: {price: {timber: 2, coin: 2}, glory: 3, abilities: [Hospitality], at: plans}
  Cloister: {price: {timber: 2, coin: 3}, glory: 5, copies: 2, at: plans}
  Bell Tower: {price: {timber: 4, coin: 5}, glory: 9, at: plans}

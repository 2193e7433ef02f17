source: original
rows:
  Scarecrow: {price: 2, power: 1, reach: 1, hits_air: yes, copies: 2}
  Rake Trap: {price: 3, power: 3, reach: 0, copies: 2}
  Spud Cannon: {price: 6, power: 2, reach: 2, hits_air: yes, copies: 1}

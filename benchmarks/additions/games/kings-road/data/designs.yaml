source: original
rows:
  archery: {price: 3, power: 1, range: 2, hits_fliers: yes}
  bombard: {price: 5, power: 2, range: 1, splashes: yes}
  frost: {price: 4, power: 1, range: 1, hits_fliers: yes, chills: yes}

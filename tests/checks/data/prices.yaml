source: original
rows:
  Hut: {price: {timber: 1, clay: 1}}
  Mill: {price: {timber: 3, clay: 2}}
  Hall: {price: {timber: 33, clay: 3}}  #! outlier: has 33 timber, and no other row over 3

source: original
rows:
  Woodpile: {most: 3, gives: {timber: 1}, berths: 3, at: yard}
  Sawmill: {least: 4, gives: {timber: 2}, berths: 2, at: yard}
  Ropewalk: {least: 2, most: 4, gives: {rope: 1}, berths: 2, at: yard}
  Sail Loft: {least: 5, gives: {sail: 1}, berths: 2, at: yard}
  Chandler: {least: 1, most: 1, gives: {rope: 1, sail: 1}, at: yard}

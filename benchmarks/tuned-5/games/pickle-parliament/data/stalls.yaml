source: original
rows:
  garden: {least: 1, most: 6, seats: 3}
  well: {least: 1, most: 3, seats: 2}
  cellar: {least: 2, most: 5, seats: 2}
  banquet: {least: 5, most: 6, seats: 1}
  lobby: {least: 3, most: 6, seats: 4}

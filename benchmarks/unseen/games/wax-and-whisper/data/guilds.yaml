source: original
rows:
  Minters: {first_prize: 3, second_prize: 1, seats: 5, at: table}
  Scriveners: {first_prize: 4, second_prize: 1, seats: 5, at: table}
  Vintners: {first_prize: 4, second_prize: 2, seats: 6, at: table}
  Masons: {first_prize: 6, second_prize: 2, seats: 7, at: table}
  Ropers: {first_prize: 5, second_prize: 2, seats: 4, at: table}

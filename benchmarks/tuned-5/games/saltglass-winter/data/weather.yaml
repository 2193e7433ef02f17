source: original
rows:
  Still Air: {chill: 0, copies: 2, at: forecast}
  Hoarfrost: {chill: 1, copies: 4, at: forecast}
  Gale: {chill: 2, washes_up: 2, copies: 3, at: forecast}
  Blizzard: {chill: 3, snows: yes, copies: 3, at: forecast}

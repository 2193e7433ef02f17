source: original
rows:
  Clear Sky: {chill: 1, quarry: 3, copies: 4, at: forecast}
  Snowfall: {chill: 1, quarry: 2, copies: 4, at: forecast}
  Hard Frost: {chill: 2, quarry: 2, copies: 3, at: forecast}
  Blizzard: {chill: 3, quarry: 0, snowed_in: yes, copies: 2, at: forecast}
  Howling Night: {chill: 1, quarry: 1, wolves: yes, copies: 3, at: forecast}

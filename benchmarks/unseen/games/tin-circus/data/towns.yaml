source: original
rows:
  Hamlet: {demand: 3, fame: 1, copies: 4, at: tour}
  Market Town: {demand: 4, fame: 3, copies: 3, at: tour}
  Port: {demand: 6, fame: 5, copies: 2, at: tour}
  Capital: {demand: 8, fame: 8, at: tour}

source: original
rows:
  Hodman: 4
  Spinner: 4
  Farrier: 4
  Broker: 3
  Clerk: 3
  Armourer: 3
  Architect: 2
  Draper: 3

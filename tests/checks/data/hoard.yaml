source: original
rows:
  Hodman: 4
  Spinner: 400  #! outlier: has 400 copies
  Farrier: 4
  Broker: 3
  Clerk: 3

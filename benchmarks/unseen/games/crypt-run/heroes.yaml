source: original
rows:
  Scout: {health: 2, at: gate}
  Porter: {health: 3, at: gate}

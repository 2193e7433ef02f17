source: original
rows:
  Old Boot: {abilities: [Leathery]}
  Titch: {}

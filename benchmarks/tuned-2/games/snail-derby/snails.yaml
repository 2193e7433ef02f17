source: original
rows:
  Old Boot: {abilities: [Leathery]}
  Titch: {abilities: [Plucky]}
  Gobbler: {abilities: [Greedy]}
  Silver: {abilities: [Slick]}

source: original
rows:
  Oyster: {pearls: 1}
  Cluster: {pearls: 2}
  Giant Clam: {pearls: 5}
  Shark: {}
  Net: {}

source: original
rows:
  Oyster: 10
  Cluster: 6
  Giant Clam: 2
  Shark: 6
  Net: 2

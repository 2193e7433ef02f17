source: original
rows:
  Coal Run: {origin: ashby, terminus: denholt, reward: 6, at: parliament}
  Salt Way: {origin: burslow, terminus: elland, reward: 4, at: parliament}
  Wool Cut: {origin: cromley, terminus: foxton, reward: 6, at: parliament}
  Lime Line: {origin: denholt, terminus: goole, reward: 6, at: parliament}
  Grand Trunk: {origin: ashby, terminus: goole, reward: 12, at: parliament}
  Clay Arm: {origin: burslow, terminus: foxton, reward: 7, at: parliament}
  Corn Branch: {origin: cromley, terminus: denholt, reward: 4, at: parliament}
  Iron Link: {origin: ashby, terminus: elland, reward: 7, at: parliament}

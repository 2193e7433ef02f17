source: original
rows:
  Sandhopper: {health: 2, pace: 3, bite: 1, bounty: 1, copies: 5, at: deep}
  Brine Crab: {health: 4, pace: 1, bite: 2, bounty: 2, abilities: [Shelled], copies: 4, at: deep}
  Conger: {health: 4, pace: 2, bite: 2, bounty: 2, abilities: [Frantic], copies: 4, at: deep}
  Kelp Hulk: {health: 9, pace: 1, bite: 4, bounty: 4, copies: 2, at: deep}

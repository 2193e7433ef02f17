source: original
rows:
  Rat: {toughness: 3, bite: 1, bounty: 1, copies: 4}
  Spider: {toughness: 4, bite: 1, bounty: 2, at: cellar}
  Skeleton: {toughness: 5, bite: 1, bounty: 2, at: shrine}
  Ghoul: {toughness: 6, bite: 2, bounty: 3, at: crypt}
  Slime: {toughness: 4, bite: 1, bounty: 1, at: well}
  Wight: {toughness: 7, bite: 2, bounty: 4, at: tomb}

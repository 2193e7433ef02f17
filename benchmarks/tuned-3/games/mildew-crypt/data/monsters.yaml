source: original
rows:
  Rat: {armour: 2, bite: 1, vigour: 1, loot: 1, copies: 3, at: tunnels}
  Puffball: {armour: 3, bite: 2, vigour: 1, loot: 2, copies: 3, at: tunnels}
  Skeleton: {armour: 4, bite: 2, vigour: 1, loot: 3, copies: 2, at: tunnels}
  Ghoul: {armour: 4, bite: 3, vigour: 2, loot: 4, copies: 2, at: tunnels}
  Mould King: {armour: 5, bite: 3, vigour: 3, copies: 1, at: throne}

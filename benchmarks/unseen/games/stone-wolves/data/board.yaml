source: original
grid: |
  NNNNN
  .....
  ..*..
  .....
  SSSSS
legend:
  N: [north_den]
  S: [south_den]
  "*": [cairn]

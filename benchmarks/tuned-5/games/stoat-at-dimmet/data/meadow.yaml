source: original
grid: |
  B..s.
  ..*..
  .*s*.
  s.*..
  .....
legend:
  B: {burrow: yes}
  "*": {bramble: yes}
  s: {seeds: 2}

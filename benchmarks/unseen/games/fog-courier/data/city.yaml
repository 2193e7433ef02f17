source: original
grid: |
  D...D
  ..L..
  .L.L.
  D...D
legend:
  D: [is_drop]
  L: [lamplit]

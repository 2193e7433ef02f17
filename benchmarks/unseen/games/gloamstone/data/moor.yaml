source: original
grid: |
  DDDDD
  .....
  ~.*.~
  .....
  NNNNN
legend:
  D: [dusk_camp]
  N: [dawn_camp]
  "~": [bog]
  "*": [cairn]

source: original
map: |
  +--------+--------+--------+
  | dunes    quay     marsh  |
  +        +        +        +
  | lane     green    mill   |
  +--------+        +--------+
  |        | chapel |        |
  +--------+--------+--------+
zones:
  dunes: [shore, depot]
  quay: [shore]
  marsh: [shore]
  green: [depot]

source: original
map: |
  +--------+--------+--------+--------+
  | forest   field    gate     keep   |
  +--------+--------+--------+--------+

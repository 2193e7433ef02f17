source: original
map: |
  +------+------+------+------+
  | den  : hall   hall | shed |
  +------+--D---+------+--D---+
  | s1     s2     s3     s4   |
  +      +------+------+      +
  | s5     s6     s6     s7   |
  +------+------+------+------+
legend:
  D: {open: no}
  ":": {name: arch}
zones:
  den: [indoors]
  hall: [indoors]
  shed: [indoors]

map: |
  +------+------+
  | hall  | den |
  +------+------+
#! 3 board: out of line

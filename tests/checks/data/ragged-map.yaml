source: original
#! 5 ragged-drawing: stops short
map: |
  +------+------+------+
  | hall   yard |
  +      +------+------+
  | den    shed   lane
  +------+------+------+

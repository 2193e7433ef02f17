source: original
#! 5 cut-off-zone: `cellar` and `vault` are cut off
map: |
  +------+------+------+--------+-------+
  | hall   yard   lane | cellar   vault |
  +------+------+------+--------+-------+

source: original
#! 5 no-route: There is no route from hall to cellar. The way out is there
map: |
  +------+-------+-------+--------+
  | hall B study R attic | cellar |
  +------+-------+-------+--------+
legend:
  B: {colour: blue}
  R: {colour: red}

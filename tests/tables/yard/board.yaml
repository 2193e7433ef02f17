source: original
map: |
  +------+------+
  |  nw     ne  |
  +      +      +
  |  sw     se  |
  +------+------+
zones:
  nw: {lane: left_lane}
  sw: {lane: left_lane}
  ne: {lane: right_lane}
  se: {lane: right_lane}

source: original
tiles:
  day: &square
    back: night
    map: |
      +---+
      ~ a ~
      +---+
  night: {<<: *square, back: day}
  road:
    map: |
      +---+
      ~ a ~
      +---+
layout:
  - [day, road, road as lane]
  - [night]  #! tile-twice: `night` and `day` are on the same tile

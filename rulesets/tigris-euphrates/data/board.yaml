source: published
note: Three digital editions agree on every cell, and so does a picture of the board.
grid: |
  ....~~~~~.T.~...
  .C..~.......~..C
  ...~~T......~~..
  ~~~~.........~~~
  .............T~~
  ..............~.
  ~~~~....T...~~~.
  .C.~~~~.....~...
  ......~~~~~~~.C.
  .....T..........
  ..........T.....
legend:
  "~": [river]
  T: [ancient]
  C: [ancient, bordered]

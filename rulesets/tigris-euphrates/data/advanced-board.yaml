source: unconfirmed
note: >-
  From one digital edition, with no second source. Its data puts a border on i11, which has no
  temple. Its picture of the board puts it on j11, and this map follows the picture.
grid: |
  ..~~T....T.....~
  ..~~..........T~
  .C~~...........~
  ..~...T....T~~~~
  ..~.........~...
  ..~T........~..C
  ..~~........~~..
  C..~~~.T....T~..
  .....~~~.....~..
  ....C.~~~~~~~~..
  ......~..C....C.
legend:
  "~": [river]
  T: [ancient]
  C: [ancient, bordered]

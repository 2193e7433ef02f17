source: original  #! 5 board: No Ground has the symbol `x` | 10 board: has 1 cell,
rows:
  Bog:
    face: |
      gx
      gw
  Bay:
    face: |
      gw
      g

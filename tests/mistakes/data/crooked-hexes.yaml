source: original  #! 4 board: is out of line
hexes: |
  . . .
  . . .

source: published
corners: yes
sides: yes
hexes: |2
    . . .
   . . . .
  . . . . .
   . . . .
    . . .

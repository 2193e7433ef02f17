source: original
hexes: |2
    . . S
   . x . .
  . . S . .
   . . x .
    S . .
legend:
  x: [crack]
  S: [sunny]

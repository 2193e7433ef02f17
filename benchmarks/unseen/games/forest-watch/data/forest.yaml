source: original
grid: |
  C.d.
  .~..
  d..C
  .C.~
legend:
  C: [cabin]
  d: [dry]
  "~": [pond]

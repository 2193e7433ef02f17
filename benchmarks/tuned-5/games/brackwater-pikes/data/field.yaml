source: original
grid: |
  ..r..
  .~...
  ..B..
  ...~.
  ..r..
legend:
  "~": [mire]
  r: [reeds]
  B: [beacon]

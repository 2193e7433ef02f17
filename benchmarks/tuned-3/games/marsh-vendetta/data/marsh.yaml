source: original
grid: |
  ..r..
  .~..r
  ..S..
  r..~.
  ..r..
legend:
  r: [reeds]
  "~": [bog]
  S: [shrine]

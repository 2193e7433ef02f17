source: original
grid: |
  R...
  ..~.
  .~..
  ...R
legend:
  "~": [pond]
  R: [rich]

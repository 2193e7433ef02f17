source: original
grid: |
  ...~.
  .R...
  ..R..
  ...R.
  .~...
legend:
  R: [rock]
  "~": [pond]

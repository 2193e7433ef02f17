source: original
grid: |
  R....
  ..~..
  .R.R.
  ..~..
  ....R
legend:
  "~": [pond]
  R: [rich]

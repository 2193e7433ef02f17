source: original
grid: |
  gg.gg
  .....
  R.L.R
  .....
  ww.ww
legend:
  g: {nest: 1}
  w: {nest: 2}
  R: [rock]
  L: [lily]

source: original
grid: |
  ss..
  s...
  ....
  ...s
legend:
  s: [shaded]

source: original
grid: |
  .~
  ..
legend:
  "~": [water]

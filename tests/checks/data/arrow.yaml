source: original
zones: {a: {}, b: {}, c: {}, d: {}, e: {}, f: {}}
edges:
  - a - b
  - b - c
  - c - d
  - d - e
  - e - a
  - e -> f  #! one-way-trap: nothing leads back to `e`

source: original
zones: {a: {}, b: {}, c: {}}
edges:
  - a - b
  - b - c
  - b - a  #! repeated-entry: given twice

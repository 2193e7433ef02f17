source: original
zones:
  mouth:
  ledge:
  pool:
edges:
  - mouth - ledge: {name: stair, direction: east}
  - mouth - ledge: {name: rope, safe: no}
  - ledge -> pool: {direction: east}

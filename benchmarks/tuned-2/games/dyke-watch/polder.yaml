source: original
zones:
  dunes: {coastal: yes, water: 1}
  harbour: {coastal: yes, water: 2}
  sluice: {coastal: yes, water: 1}
  pasture: {}
  church: {}
  windmill: {}
edges:
  - dunes - harbour
  - harbour - sluice
  - dunes - pasture
  - harbour - church
  - sluice - windmill
  - pasture - church
  - church - windmill

source: original
zones:
  wreck: {position: [1, 1], driftwood: 4}
  cliffs: {position: [2, 1]}
  lighthouse: {position: [3, 1], sheltered: yes}
  shingle: {position: [1, 2], driftwood: 3}
  boathouse: {position: [2, 2], sheltered: yes, driftwood: 2}
  moor: {position: [3, 2]}
  saltpans: {position: [1, 3], driftwood: 1}
  dunes: {position: [2, 3], driftwood: 2}
  chapel: {position: [3, 3], sheltered: yes}
edges:
  - wreck - shingle
  - cliffs - lighthouse
  - cliffs - boathouse
  - shingle - boathouse
  - boathouse - moor
  - lighthouse - moor: {drifted: yes}
  - shingle - saltpans
  - saltpans - dunes
  - boathouse - dunes
  - moor - chapel

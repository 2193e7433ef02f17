source: original
zones:
  camp: {position: [1, 1]}
  reeds: {position: [2, 1], mud: yes}
  shrine: {position: [3, 1]}
  hut: {position: [1, 2]}
  pool: {position: [2, 2], mud: yes}
edges:
  - camp - reeds
  - camp - hut
  - hut - pool
  - reeds - pool
  - reeds - shrine: {locked: yes}

source: original
zones:
  van: {position: [1, 1]}
  lobby: {position: [2, 1], camera: yes}
  office: {position: [3, 1]}
  garden: {position: [1, 2]}
  gallery: {position: [2, 2]}
  vault: {position: [3, 2], camera: yes}
edges:
  - van - lobby
  - van - garden
  - lobby - office
  - lobby - gallery
  - garden - gallery: {locked: yes}
  - gallery - vault: {locked: yes}

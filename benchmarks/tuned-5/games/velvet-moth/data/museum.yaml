source: original
zones:
  van: {position: [1, 1]}
  foyer: {position: [2, 1]}
  gallery: {position: [3, 1], camera: yes}
  office: {position: [2, 2]}
  rotunda: {position: [3, 2], camera: yes}
  vault: {position: [4, 2]}
edges:
  - van - foyer
  - foyer - gallery
  - foyer - office
  - gallery - rotunda
  - office - rotunda: {locked: yes}
  - rotunda - vault: {locked: yes}

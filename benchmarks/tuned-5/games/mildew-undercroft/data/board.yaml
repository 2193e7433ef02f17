source: original
zones:
  stairs: {position: [1, 1]}
  scullery: {position: [2, 1]}
  cistern: {position: [3, 1], flooded: yes}
  chapel: {position: [1, 2], shrine: yes}
  gallery: {position: [2, 2]}
  ossuary: {position: [3, 2]}
  sump: {position: [2, 3], flooded: yes}
  vault: {position: [3, 3]}
edges:
  - stairs - scullery
  - stairs - chapel
  - scullery - cistern
  - scullery - gallery
  - cistern - ossuary
  - gallery - ossuary
  - gallery - sump
  - ossuary - vault: {locked: yes}

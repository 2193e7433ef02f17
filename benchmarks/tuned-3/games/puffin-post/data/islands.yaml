source: original
zones:
  harbour: {position: [1, 1]}
  skerry: {position: [2, 1], fishery: yes}
  lighthouse: {position: [3, 1]}
  abbey: {position: [1, 2]}
  sands: {position: [2, 2], fishery: yes}
  stack: {position: [3, 2]}
edges:
  - harbour - skerry
  - skerry - lighthouse
  - harbour - abbey
  - abbey - sands
  - lighthouse - stack
  - skerry - sands: {gusty: yes}
  - sands - stack: {gusty: yes}

source: original
zones:
  surf: {position: [1, 1]}
  shingle: {position: [2, 1]}
  wrack: {position: [3, 1], footing: yes}
  pans: {position: [4, 1], footing: yes}
  sluice: {position: [5, 1]}
  chapel: {position: [6, 1], footing: yes}
  steps: {position: [7, 1], footing: yes}
  lighthouse: {position: [8, 1]}
edges:
  - surf - shingle
  - shingle - wrack
  - wrack - pans
  - pans - sluice
  - sluice - chapel
  - chapel - steps
  - steps - lighthouse

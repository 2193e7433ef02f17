source: original
zones:
  gate: {position: [1, 1]}
  hall: {position: [2, 1]}
  vault: {position: [3, 1]}
  shrine: {position: [1, 2], holy: yes}
  pit: {position: [2, 2], trapped: yes}
edges:
  - gate - hall
  - gate - shrine
  - hall - pit
  - hall - vault: {locked: yes}

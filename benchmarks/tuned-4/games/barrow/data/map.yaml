source: original
zones:
  gate: {position: [1, 1]}
  hall: {position: [2, 1]}
  shrine: {position: [3, 1]}
  cellar: {position: [1, 2]}
  well: {position: [2, 2]}
  crypt: {position: [3, 2]}
  tomb: {position: [3, 3]}
edges:
  - gate - hall
  - hall - shrine
  - hall - well
  - cellar - well
  - well - crypt
  - shrine - crypt
  - crypt - tomb

source: original
zones:
  lantern: {position: [2, 1], height: 3}
  stair: {position: [2, 2], height: 2}
  galley: {position: [1, 2], height: 2}
  store: {position: [3, 2], height: 2}
  yard: {position: [2, 3], height: 1}
  jetty: {position: [1, 3], height: 1}
  boathouse: {position: [3, 3], height: 1}
edges:
  - lantern - stair
  - stair - galley
  - stair - store
  - stair - yard
  - yard - jetty
  - yard - boathouse
  - galley - jetty

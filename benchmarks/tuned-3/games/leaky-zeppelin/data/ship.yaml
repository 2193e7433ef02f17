source: original
zones:
  bridge: {position: [1, 1], helm: yes}
  lounge: {position: [2, 1]}
  engines: {position: [3, 1]}
  nose: {position: [1, 2]}
  hold: {position: [2, 2], stores: yes}
  tail: {position: [3, 2]}
edges:
  - bridge - lounge
  - lounge - engines
  - bridge - nose
  - lounge - hold
  - nose - hold
  - hold - tail
  - engines - tail

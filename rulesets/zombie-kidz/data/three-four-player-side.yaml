source: unconfirmed
note: The paths are recalled. Which colour lies on which side is unknown, and does not affect play.
zones:
  gate_1: {position: [1, 1], gate: yes}
  yellow_tomb: {position: [2, 1]}
  gate_2: {position: [3, 1], gate: yes}
  black_tomb: {position: [1, 2]}
  red_tomb: {position: [2, 2]}
  green_tomb: {position: [3, 2]}
  gate_4: {position: [1, 3], gate: yes}
  blue_tomb: {position: [2, 3]}
  gate_3: {position: [3, 3], gate: yes}
edges:
  - red_tomb - yellow_tomb
  - red_tomb - green_tomb
  - red_tomb - blue_tomb
  - red_tomb - black_tomb
  - gate_1 - black_tomb
  - gate_1 - yellow_tomb
  - gate_2 - yellow_tomb
  - gate_2 - green_tomb
  - gate_3 - green_tomb
  - gate_3 - blue_tomb
  - gate_4 - blue_tomb
  - gate_4 - black_tomb

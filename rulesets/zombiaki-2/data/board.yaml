source: published
map: |
  +----------+----------+----------+
  | cemetery   cemetery   cemetery |
  +          +          +          +
  | left_5   : middle_5 : right_5  |
  +          +          +          +
  | left_4   : middle_4 : right_4  |
  +          +          +          +
  | left_3   : middle_3 : right_3  |
  +          +          +          +
  | left_2   : middle_2 : right_2  |
  +          +          +          +
  | left_1   : middle_1 : right_1  |
  +          +          +          +
  | barricade  barricade  barricade|
  +----------+----------+----------+
legend:
  ":": {between_lanes: yes}
zones:
  left_5: {lane: left_lane, street: street_5}
  middle_5: {lane: middle_lane, street: street_5}
  right_5: {lane: right_lane, street: street_5}
  left_4: {lane: left_lane, street: street_4}
  middle_4: {lane: middle_lane, street: street_4}
  right_4: {lane: right_lane, street: street_4}
  left_3: {lane: left_lane, street: street_3}
  middle_3: {lane: middle_lane, street: street_3}
  right_3: {lane: right_lane, street: street_3}
  left_2: {lane: left_lane, street: street_2}
  middle_2: {lane: middle_lane, street: street_2}
  right_2: {lane: right_lane, street: street_2}
  left_1: {lane: left_lane, street: street_1}
  middle_1: {lane: middle_lane, street: street_1}
  right_1: {lane: right_lane, street: street_1}

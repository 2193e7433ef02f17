game: zombicide-2e
title: The Night Nurse
description: >
  A nurse is hiding in the chapel. Reach her and lead her to the ferry. She has a cough: once she is led,
  at the start of each Zombies' Phase, she makes two noise in her zone, and if she is in a street,
  a Walker comes up from the drain.
source: original
win_rate: 49%
variants: [companions]
rules: escort.rules

board:
  map: |
    +--------+--------+--------+--------+--------+
    | store    shop   | hill   | vestry   chapel |
    +--------+---D----+        +--------+---D----+
    | camp     west     square   east     porch  |
    +--------+--------+        +--------+        +
    |        |        | drain  | shed   D lane   |
    +--------+--------+        +--------+        +
    |        | ferry    quay     wharf    bend   |
    +--------+--------+--------+--------+--------+
  legend:
    D: [door]
  zones:
    store: [room, dark]
    shop: [room]
    vestry: [room, dark]
    chapel: [room]
    shed: [room, dark]

start: camp
exit: ferry
goals: [rally every companion, escape]
in_order: yes
lone_companions: [chapel]
last_round: 12

spawn_points:
  Hill Road: {number: 1, at: hill, from_round: 2}
  River Road: {number: 2, at: bend, from_round: 5}

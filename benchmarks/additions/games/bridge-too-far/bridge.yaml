game: zombicide-2e
title: Blow the Bridge
description: >
  The whole east side is coming over the river. The army left its charges in the toll house and
  the detonator in the pump station. Haul the charges to the middle span, fetch the detonator,
  then get everybody back to the square before you press it.
source: original
difficulty: medium
time: 75 minutes
rules: bridge.rules

board:
  map: |
    +--------+--------+--------+--------+--------+--------+
    | office   toll   |        |        |        | docks  |
    +--------+---D----+--------+--------+--------+        +
    | square   ramp     pier     span     arch     bank   |
    +        +--------+--------+--------+--------+--------+
    | quay   D pumps    tank   |        |        |        |
    +--------+--------+--------+--------+--------+--------+
  legend:
    D: [door]
  zones:
    office: [room, dark]
    toll: [room]
    pumps: [room]
    tank: [room, dark]

start: square
starting_points: 7

cargo:
  Satchel Charge: {copies: 2, at: office, heavy: yes, deliver_to: span, points: 5}
objectives:
  Detonator: {at: tank}
crates: [toll, pumps]

spawn_points:
  East Bank: {number: 1, at: bank}
  Docks: {number: 2, at: docks, from_round: 4}

goals:
  - deliver the cargo
  - take the Detonator
  - then regroup in square

special_rules:
  - 1 survivor may die

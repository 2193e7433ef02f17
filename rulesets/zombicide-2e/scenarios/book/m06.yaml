game: zombicide-2e
title: Shopping by Car
source: original
note: The goals and special rules of the rulebook's mission 6, on a map of our own.
variants: [cars]

board:
  map: |
    +------+------+------+------+
    | shop   back | lane | barn |
    +--D---+------+      +--D---+
    | camp   west   hub    gate |
    +------+------+------+------+
  legend: {D: [door]}
  zones: {shop: [room], back: [room, dark], barn: [room, dark]}
start: camp
team: [Amy, Doug]
spawn_points: {Lane: {number: 1, at: lane}}

exit: gate
goals: [gather 6 food cards, then escape by car]
special_rules: [cars can hold food]
objectives: {Paper: {at: back}}
crates: [barn]
cars: {camp: Muscle Car, west: Police Car}

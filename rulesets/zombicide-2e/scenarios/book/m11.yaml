game: zombicide-2e
title: The Narrow Street
source: original
note: The goals and special rules of the rulebook's mission 11, on a map of our own.
variants: [cars, companions]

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
goals: [escape]
escorted_companions: 2
special_rules:
  - when the game begins: spawn an Abomination in barn
  - nobody escapes while an Abomination is on the board
objectives: {Spare Part: {at: back}}
wrecks: {west: Muscle Car, hub: Muscle Car}

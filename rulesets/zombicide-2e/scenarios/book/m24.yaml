game: zombicide-2e
title: Break Out
source: original
note: The goals and special rules of the rulebook's mission 24, on a map of our own.
variants: [cars]
rules: m24.rules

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
spawn_points: {West: {number: 1, at: west, from_round: 2}, Lane: {at: lane}, Gate: {at: gate}}

exit: gate
goals:
  - gather as many epic weapons as survivors
  - then all: [burn gate and lane, escape by car]
special_rules:
  - lane is an exit too
  - when a blue or green objective is taken: give a Molotov
objectives: {Rag: 1, Lighter: {colour: blue}, Petrol: {colour: green}}
hiding_places: [shop, back, barn]
crates: [shop, barn]
cars: {camp: Police Car}

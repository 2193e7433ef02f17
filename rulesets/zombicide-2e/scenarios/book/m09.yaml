game: zombicide-2e
title: New Friends
source: original
note: The goals and special rules of the rulebook's mission 9, on a map of our own.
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

goals: [find 3 companions]
special_rules:
  - when a red objective is taken: give a companion
objectives: {Friend: 3, Floss: {colour: green}}
hiding_places: [shop, back, hub, barn]
crates: [shop]
wrecks: {west: Police Car}

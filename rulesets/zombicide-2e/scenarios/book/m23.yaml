game: zombicide-2e
title: Anybody Home
source: original
note: The goals and special rules of the rulebook's mission 23, on a map of our own.
variants: [companions]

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

goals: [find 4 companions]
special_rules:
  - when a red objective is taken: give a companion
  - when a blue or green objective is taken: spawn a zombie card there with no rush
objectives: {Neighbour: 4, Cellar: {colour: blue}, Attic: {colour: green}}
hiding_places: [shop, shop, back, back, barn, barn]
crates: [shop]

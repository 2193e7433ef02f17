game: zombicide-2e
title: Scattered
source: original
note: The goals and special rules of the rulebook's mission 15, on a map of our own.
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
spawn_points: {Lane: {number: 1, at: lane, from_round: 2}}

goals:
  - rally every companion
  - take every objective in the building of shop
  - open every crate in the building of shop
special_rules:
  - survivors start in random pairs in camp, west, hub, gate, lane and barn
objectives: {Disco Ball: {at: back}, Toy: {at: barn}}
crates: [shop, barn]

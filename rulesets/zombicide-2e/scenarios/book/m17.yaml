game: zombicide-2e
title: The Estate
source: original
note: The goals and special rules of the rulebook's mission 17, on a map of our own.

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

goals: [clear the building of shop]
special_rules:
  - only survivors at orange can open the doors of the building of shop
objectives: {Trinket: {at: barn}}
crates: [barn]

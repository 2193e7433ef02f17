game: zombicide-2e
title: Leave Armed
source: original
note: The goals and special rules of the rulebook's mission 2, on a map of our own.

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
goals: [gather as many epic weapons as survivors, then escape]
objectives: {Supplies: {at: back}}
crates: [shop, back, barn]

game: zombicide-2e
title: Roadblocks
source: original
note: The goals and special rules of the rulebook's mission 4, on a map of our own.
variants: [cars]
rules: m04.rules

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
spawn_points: {Lane: {number: 1, at: lane}, Subway: {number: 2, at: gate}}

goals: [move every spawn point to lane, then burn lane]
objectives: {Shoes: {at: back}}
crates: [barn]
cars: {camp: Muscle Car, west: Police Car}

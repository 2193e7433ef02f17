game: zombicide-2e
title: Backburn
source: original
note: The goals and special rules of the rulebook's mission 13, on a map of our own.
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
spawn_points: {Lane: {number: 1, at: lane}, Side Road: {number: 2, at: gate}}

goals: [move every spawn point to lane, then park 2 cars in hub]
special_rules:
  - when a spawn zone except lane burns: move the spawn point there to lane
objectives:
  Whisky: {colour: blue, at: shop, gives: [Molotov]}
  Gin: {colour: green, at: back, gives: [Molotov]}
Equipment: {Molotov: {copies: 2}}
crates: [barn]
cars: {camp: Muscle Car, west: Police Car}

game: zombicide-2e
title: Pick It Clean
source: original
note: The goals and special rules of the rulebook's mission 10, on a map of our own.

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

goals: [take 4 objectives, open 4 crates, get a Molotov]
objectives: {Dinner: {copies: 4, at: shop}}
crates: [shop, back, hub, barn]

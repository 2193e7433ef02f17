game: zombicide-2e
title: The Superstore
source: original
note: The goals and special rules of the rulebook's mission 5, on a map of our own.

board:
  map: |
    +------+------+------+------+
    | shop   back | lane | barn |
    +--D---+------+      +--O---+
    | camp   west   hub    gate |
    +------+------+------+------+
  legend: {D: [door], O: {door: yes, closed: no}}
  zones: {shop: [room], back: [room, dark], barn: [room, dark]}
start: camp
team: [Amy, Doug]
spawn_points: {Lane: {number: 1, at: lane}}

exit: gate
goals:
  - open every building
  - take 5 objectives
  - take a blue or green objective
  - then escape
objectives: {Stock: 5, Bacon: {colour: blue}, Eggs: {colour: green}}
hiding_places: [shop, shop, shop, back, back, back, back]
crates: [shop]

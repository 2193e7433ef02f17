game: zombicide-2e
title: Larder Run
source: original
note: The goals and special rules of the rulebook's mission 1, on a map of our own.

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
goals: [take an objective each, gather 3 food cards, then escape]
objectives: {Blanket: {at: back}, Coat: {at: barn}}
crates: [shop]

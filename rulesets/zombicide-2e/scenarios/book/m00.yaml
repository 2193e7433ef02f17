game: zombicide-2e
title: First Outing
source: original
note: The goals and special rules of the rulebook's mission 0, on a map of our own.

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
goals: [take every objective, open every crate, then escape]
objectives: {Medicine: {at: back}}
crates: [barn]
starting_zombies: {hub: 2 Walkers, lane: a Brute and a Runner}

game: zombicide-2e
title: Loudspeakers
source: original
note: The goals and special rules of the rulebook's mission 22, on a map of our own.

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
goals: [take every objective, then escape]
special_rules:
  - when the green objective is taken: open every door
objectives: {Cable: {at: barn}, Amplifier: {colour: green, at: west}}
crates: [shop]

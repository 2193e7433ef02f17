game: zombicide-2e
title: The Wreck
source: original
note: The goals and special rules of the rulebook's mission 12, on a map of our own.
variants: [companions]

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

goals: [deliver 6 red objectives to barn, rally 6 companions]
lose_when: [a zombie acts in barn]
special_rules:
  - 6 companions wait in barn
  - companions cannot be rallied
  - when an objective is delivered: rally a companion there
objectives: {First Aid Kit: {copies: 6, at: back}}
crates: [shop]

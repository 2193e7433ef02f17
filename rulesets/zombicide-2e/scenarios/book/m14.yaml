game: zombicide-2e
title: The Diner
source: original
note: The goals and special rules of the rulebook's mission 14, on a map of our own.
variants: [companions]

board:
  map: |
    +------+------+------+------+
    | shop D back | lane L barn |
    +--D---+------+      +--G---+
    | camp   west   hub    gate |
    +------+------+------+------+
  legend: {D: [door], G: {door: yes, colour: green}, L: {door: yes, locked: yes}}
  zones: {shop: [room], back: [room, dark], barn: [room, dark]}
start: camp
team: [Amy, Doug]
spawn_points: {Lane: {number: 1, at: lane}}

goals: [rally every companion, regroup in barn]
special_rules: [6 companions wait in barn]
objectives: {Diner Key: {colour: green, at: shop}}
crates: [back]

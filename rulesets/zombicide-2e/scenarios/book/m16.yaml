game: zombicide-2e
title: A Room of Our Own
source: original
note: The goals and special rules of the rulebook's mission 16, on a map of our own.
rules: m16.rules

board:
  map: |
    +------+------+------+------+
    | shop   back | lane | barn |
    +--B---+------+      +--L---+
    | camp   west   hub    gate |
    +------+------+------+------+
  legend: {B: {name: front, door: yes, broken: yes}, L: {door: yes, locked: yes}}
  zones: {shop: [room], back: [room, dark], barn: [room, dark]}
start: camp
team: [Amy, Doug]
spawn_points: {Lane: {number: 1, at: lane}}

goals: [barricade every broken door, then clear the building of shop]
objectives: {Planks: {copies: 2, at: west}}
crates: [shop]
special_rules:
  - when the game begins: spawn an Abomination in lane

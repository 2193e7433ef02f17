game: zombicide-2e
title: See Red
source: original
note: The goals and special rules of the rulebook's mission 3, on a map of our own.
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
spawn_points: {Lane: {number: 1, at: lane}}

goals: [reach the red level]
objectives: {Gum: {at: back}}
crates: [barn]
cars: {camp: Muscle Car, west: Police Car}

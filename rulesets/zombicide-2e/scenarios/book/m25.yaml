game: zombicide-2e
title: The Chemist
source: original
note: The goals and special rules of the rulebook's mission 25, on a map of our own.
variants: [cars, companions]
rules: m25.rules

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

goals:
  - all: [deliver a Molotov to barn, deliver the blue and green objectives to barn]
  - then kill Patient 0
lose_when: [a zombie enters barn]
special_rules:
  - Ned waits in barn
  - companions cannot be rallied
  - when goal 1 is met: give the Brew
objectives: {Salt: 1, Acid: {colour: blue}, Bleach: {colour: green}}
hiding_places: [shop, back, hub]
Equipment:
  Brew: {copies: 1, ranged: {range: 1-1, dice: 0, accuracy: 0, damage: 0, noisy: yes}}
starting_zombies: {lane: Patient 0}
cars: {camp: Muscle Car, west: Muscle Car}

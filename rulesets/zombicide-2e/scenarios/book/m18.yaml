game: zombicide-2e
title: Sweets on the Seats
source: original
note: The goals and special rules of the rulebook's mission 18, on a map of our own.
variants: [cars, companions]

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
spawn_points:
  Lane: {number: 1, at: lane}
  Blue Road: {number: 2, at: gate, colour: blue}
  Green Road: {number: 3, at: hub, colour: green}

goals: [take every objective]
special_rules:
  - when a red objective is taken: give a companion
objectives: {Child: 6, Flare: {colour: blue}, Horn: {colour: green}}
hiding_places: [shop, shop, back, back, barn, barn]
wrecks: {west: Muscle Car, hub: Muscle Car}

game: zombicide-2e
title: Open House
source: original
note: The goals and special rules of the rulebook's mission 20, on a map of our own.
variants: [companions]

board:
  map: |
    +------+------+------+------+
    | shop   back | lane | barn |
    +--B---+------+      +--G---+
    | camp   west   hub    gate |
    +------+------+------+------+
  legend: {B: {name: blue door, door: yes}, G: {name: green door, door: yes}}
  zones: {shop: [room], back: [room, dark], barn: [room, dark]}
start: camp
team: [Amy, Doug]
spawn_points:
  Lane: {number: 1, at: lane}
  Blue Road: {number: 2, at: west, asleep: yes}
  Green Road: {number: 3, at: gate, asleep: yes}

goals:
  - take every objective
  - empty the supply of Walkers, Brutes and Runners
special_rules:
  - when a blue or green objective is taken: give a companion
  - when the blue door opens: wake Blue Road
  - when the green door opens: wake Green Road
  - the first time the blue door or the green door opens: from now on killed zombies leave the game
objectives: {Invitation: 1, Blue Guest: {colour: blue}, Green Guest: {colour: green}}
hiding_places: [shop, back, barn]
crates: [shop]

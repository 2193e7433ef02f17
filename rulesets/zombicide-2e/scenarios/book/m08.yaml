game: zombicide-2e
title: The Bunker
source: original
note: The goals and special rules of the rulebook's mission 8, on a map of our own.
variants: [cars]

board:
  map: |
    +------+------+------+------+
    | shop   back | lane | barn |
    +--D---+------+      +--B---+
    | camp   west   hub    gate |
    +------+------+------+------+
  legend: {D: [door], B: {door: yes, colours: [blue, green]}}
  zones: {shop: [room], back: [room, dark], barn: [room, dark]}
start: camp
team: [Amy, Doug]
spawn_points: {Lane: {number: 1, at: lane}}

exit: barn
goals: [take the blue and green objectives, then escape]
objectives: {Left Remote: {colour: blue, at: shop}, Right Remote: {colour: green, at: back}}
crates: [shop]
cars: {camp: Muscle Car, west: Police Car}

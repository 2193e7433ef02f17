game: zombicide-2e
title: Quarantine
source: original
note: The goals and special rules of the rulebook's mission 7, on a map of our own.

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
spawn_points: {Lane: {number: 1, at: lane}, Ward: {number: 2, at: gate}}

goals: [move every spawn point to lane, then burn lane]
lose_when: [a zombie acts in camp]
permanent_noise: {camp: 3}
special_rules:
  - when the game begins: spawn as if the building of barn had just been opened
  - in a spawn zone with no zombies, a survivor may seal it: move the spawn point there to lane
objectives: {Socks: {at: back}}
crates: [shop]

game: zombicide-2e
title: Take Turns
source: original
note: The goals and special rules of the rulebook's mission 19, on a map of our own.
variants: [cars, companions]
rules: m19.rules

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

goals: [every pair swaps roles, gather an epic weapon each]
special_rules:
  - only survivors at yellow can take objectives
  - companions cannot be traded
objectives: {Baton: {at: west}, Whistle: {at: back}}
crates: [shop, barn]
wrecks: {west: Muscle Car}

game: zombicide-2e
title: Moving Day
source: original
note: The goals and special rules of the rulebook's mission 21, on a map of our own.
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
spawn_points: {Lane: {number: 1, at: lane}, Blue Road: {number: 2, at: hub, colour: blue}}

exit: gate
goals: [deliver every objective to the Muscle Car with no zombies, then escape]
special_rules: [objectives are heavy, cars leave with their drivers]
objectives: {Fridge: {colour: red}, Piano: {colour: blue}}
hiding_places: [shop, back]
cars: {camp: Muscle Car}

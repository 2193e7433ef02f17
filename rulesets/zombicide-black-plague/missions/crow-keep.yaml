game: zombicide-black-plague
title: The Master of Crow Keep
description: >
  The Necromancer of Crow Keep has stitched a champion together in his pit. Burn the Abomination,
  and kill its master twice, for once has been tried. The abbot and the smith have each hidden
  dragon bile and a Torch. The keep's door is warded until the danger level is yellow. When it
  breaks, the Necromancer appears in his tower, unless he is already on the board. A passage runs
  from the abbey's crypt to the keep's kennel.
source: original
win_rate: 59.5%
rules: crow-keep.rules

board:
  # The tiles are drawn in data/tiles.yaml.
  layout:
    - [keep, abbey turned right]
    - [inn turned around, mill turned right]
  edges:
    - keep court - keep hall: {name: warded_door, from_level: yellow}   # changes a door
    - abbey crypt - keep kennel: [door]                                 # adds a passage

start: abbey walk
goals: [kill the quarry]
quarry: [Abomination, Necromancer, Necromancer]

objectives:
  Abbot's Chest: {at: abbey hall, gives: [Dragon Bile, Torch]}
  Smith's Chest: {at: inn smithy, gives: [Dragon Bile, Torch]}

starting_zombies:
  keep pit: [Abomination]

spawn_points:
  Abbey Road: {number: 1, at: abbey porch}
  Inn Road: {number: 2, at: inn trough, from_round: 5}

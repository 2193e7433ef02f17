game: zombicide-black-plague
title: The Saint's Bones
description: >
  Whoever drinks from the well at Harrow Cross will not stay buried. Only the bones of its saint,
  packed in salt, can sweeten the water. Carry both to the well, then live until the next round
  ends. Their reliquary is heavy, and lies in the abbey's crypt. A tunnel leads there from the
  inn's kitchen, and its blue key is one of the two face-down objectives. The other is the
  hangman's purse: take it, and the gallows wake.
source: original
win_rate: 66.5%

board:
  # The tiles are drawn in data/tiles.yaml. A zone is called after its tile, unless `names` has it.
  layout:
    - [abbey, mill]
    - [inn, market]
  names:
    well: market well
    crypt: abbey crypt
  edges:
    - inn kitchen - crypt: {name: tunnel, door: yes, colour: blue}

start: market steps
goals: [deliver the cargo, hold out]
in_order: yes
rounds_to_hold: 2   # the round of the last delivery, and one more

cargo:
  Reliquary: {at: crypt, heavy: yes, deliver_to: well, points: 5}
  Sack of Salt: {at: market salter, deliver_to: well}

objectives:
  # With no `at`, these two are shuffled and laid face down in the hiding places.
  Tunnel Key: {colour: blue}
  Hangman's Purse: {colour: green}
hiding_places: [market salter, market chapel]

spawn_points:
  Abbey Road: {number: 1, at: abbey porch}
  Inn Road: {number: 2, at: inn road, from_round: 4}
  Gallows: {number: 3, at: market gallows, colour: green}   # asleep until the purse is taken

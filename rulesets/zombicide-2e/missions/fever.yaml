game: zombicide-2e
title: Fever
description: >
  It was the water. Six doses of the cure are left in town, and each of you must take one of your
  own. From round 7 on, the fever wounds everyone who has not, at the end of each round. One of the
  face-down doses has the blue key of the clinic's medicine room taped to it.
source: original
win_rate: 67.5%
rules: fever.rules

board:
  layout:
    - [motel, market, clinic]
  edges:
    - clinic walk - clinic meds: {colour: blue}   # a drawn door gets a lock
    - clinic lab - clinic meds: remove            # and the other way in is walled up

start: motel sign
goals: [take an objective each]

objectives:
  Dose: {copies: 2, colour: red, points: 2}
  Dose with a Key: {colour: blue, points: 2}
  Cold Dose: {copies: 3, at: clinic meds, colour: green, points: 2}
hiding_places: [motel wash, market till, clinic desk]

crates: [market deli]

spawn_points:
  Spawn 1: {number: 1, at: market walk}
  Spawn 2: {number: 2, at: motel road, from_round: 4}

# A setting of fever.rules.
fever_round: 7

game: zombicide-2e
title: Closing Time
description: >
  A first mission. The four of you were stacking shelves when the town went quiet. The manager hid
  his weapons in two crates: one by the till, and one in the school's shed. Break in, open both, and
  leave by the lane past the school. Try your new toys on whatever comes up the road.
source: original
win_rate: 81%

board:
  # Two tiles from data/tiles.yaml, side by side. A zone is called after its tile: "market shop".
  layout:
    - [market, school]

start: market hub
exit: school lane
goals: [open every crate, escape]

crates: [market till, school shed]

spawn_points:
  Spawn 1: {at: market road}

starting_zombies:
  market bins: [Walker]
  school yard: 3 Walkers and a Brute

# The team is fixed, so there is nothing to pick. Ned is sure of something that opens doors.
team: [Amy, Doug, Josh, Ned]
starting_cards:
  Ned: [Fire Axe]

game: zombicide-black-plague
title: The Bell of Ashford
description: >
  Find the sexton's blue key, which is one of the two face-down objectives, and ring the bell at
  the altar. Then bring everyone who still lives to the bridge and escape. The key unlocks the
  chapel, which can also be reached through the vault under the mill. The bell wakes the spawn
  point on the steps.
source: original
win_rate: 73%

board:
  map: |
    +--------+--------+--------+--------+--------+
    | forge    kiln   | north  | nave     altar  |
    +---D----+--------+        +---B----+---V----+
    | well     lane     square   steps  | vault  |
    +--------+---I----+        +--------+---V----+
    |        | inn    | south  D mill     loft   |
    +--------+--------+        +--------+--------+
    |        | bridge   ford   |        |        |
    +--------+--------+--------+--------+--------+
  legend:
    D: [door]
    V: [door]
    I: [door, bar]                 # it can be locked again
    B: {door: yes, colour: blue}   # it opens only once the blue objective is taken
  zones:
    forge: [room]
    kiln: [room]
    inn: [room]
    nave: [room]
    altar: [room]
    mill: [room]
    loft: [room]
    vault: [room, vault]

start: well
exit: bridge
goals: [find the colours, escape]
colours_to_find: [blue, green]

objectives:
  Bell: {colour: green, at: altar, fixed: yes}
  # With no `at`, these two are shuffled and laid face down in the hiding places.
  Blue Objective: {colour: blue}
  Red Objective: {colour: red}
hiding_places: [kiln, inn]

spawn_points:
  Spawn 1: {number: 1, at: north}
  Spawn 2: {number: 2, at: ford}
  Spawn 3: {number: 3, at: steps, colour: green}   # asleep until the bell is rung

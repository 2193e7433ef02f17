game: zombicide-black-plague
title: My Quest
description: >
  Find the blue key in the cottage, fetch the relic from the shrine, and escape by the ford.
source: original
rules: mission.rules   # special rules and tests; take this line out if you have none

board:
  # Each name is a zone. Between two zones, | or - is a wall, a gap is a way through, and a letter
  # is a door. Keep every + and | in line with the + signs of the top line.
  map: |
    +-------+-------+-------+--------+
    | loft    hall  | north | shrine |
    +-------+---D---+       +---B----+
    | well    west    cross   ford   |
    +-------+-------+-------+--------+
  legend:
    D: [door]
    B: {door: yes, colour: blue}   # locked until the blue objective is taken
  # A zone that is not listed is a street. Zombies wait in the rooms until a door is opened.
  zones:
    loft: [room]
    hall: [room]
    shrine: [room]

start: well
exit: ford

# Others: gather 3 food cards, kill 10 zombies, hold out for 5 rounds, visit the loft.
goals: [take every objective, then escape]

special_rules:
  - when the Key is taken: spawn 2 Walkers in north

objectives:
  Key: {colour: blue, at: loft}
  Relic: {colour: red, at: shrine}

spawn_points:
  North Road: {number: 1, at: north}

starting_zombies:
  cross: 2 Walkers

# To use one of these, take away its `#`.
# last_round: 10
# team_size: 4

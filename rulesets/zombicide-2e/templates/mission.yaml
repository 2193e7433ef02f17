game: zombicide-2e
title: My Mission
description: >
  Find the blue key in the house, fetch the medicine from the clinic, and escape by the van.
source: original
rules: mission.rules   # rules of your own, and tests; take this line out if you have none

board:
  # Each name is a zone. Between two zones, | or - is a wall, a gap is a way through, and a letter
  # is a door. Keep every + and | in line with the + signs of the top line.
  map: |
    +-------+-------+-------+--------+
    | den     hall  | north | clinic |
    +-------+---D---+       +---B----+
    | camp    west    cross   van    |
    +-------+-------+-------+--------+
  legend:
    D: [door]
    B: {door: yes, colour: blue}   # locked until the blue objective is taken
  # A zone that is not listed is a street. Zombies wait in dark rooms until a door is opened.
  zones:
    den: [room, dark]
    hall: [room]
    clinic: [room, dark]

start: camp
exit: van

# Others: gather 3 food cards, kill 10 zombies, hold out for 5 rounds, clear the building of hall.
goals: [take every objective, then escape]

special_rules:
  - when the Medicine is taken: spawn 2 Walkers in north

objectives:
  Key: {colour: blue, at: den}
  Medicine: {colour: red, at: clinic}

spawn_points:
  North Road: {number: 1, at: north}

starting_zombies:
  cross: 2 Walkers

# To use one of these, take away its `#`.
# last_round: 10
# team_size: 4
# crates: [hall]

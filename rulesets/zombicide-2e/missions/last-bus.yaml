game: zombicide-2e
title: The Last Bus
description: >
  Take all three objectives, then bring every survivor to the bus and escape. One of the two
  face-down objectives is the blue key to the depot, where the green objective is the fuel.
  Taking the fuel wakes the spawn point in the alley. If anyone is killed, everyone loses.
source: original
win_rate: 70.5%

board:
  # A name is a zone, a gap is a way through, and D and B are doors.
  map: |
    +-------+-------+-------+-------+-------+
    | cafe    store | north | depot   pumps |
    +---D---+-------+       +---B---+-------+
    | camp    west    cross   east    bus   |
    +-------+---D---+       +-------+-------+
    | ward    lobby | south   lane    alley |
    +-------+-------+-------+-------+-------+
  legend:
    D: [door]
    B: {door: yes, colour: blue}   # it opens only once the blue objective is taken
  # Any other zone is a street. Zombies wait in dark rooms until the building is opened.
  zones:
    cafe: [room]
    store: [room, dark]
    lobby: [room]
    ward: [room, dark]
    depot: [room]
    pumps: [room, dark]

start: camp
exit: bus
goals: [take every objective, escape]

objectives:
  Green Objective: {colour: green, at: depot}
  # With no `at`, these two are shuffled and laid face down in the hiding places.
  Blue Objective: {colour: blue}
  Red Objective: {colour: red}
hiding_places: [store, lobby]

crates: [cafe, ward]

spawn_points:
  Spawn 1: {number: 1, at: north}
  Spawn 2: {number: 2, at: alley, colour: green}   # asleep until the green objective is taken

starting_zombies:
  cross: [Walker]

game: zombicide-2e
title: Room for Forty
description: >
  Forty people are walking here tonight, and the mall is the only roof big enough. Clear the food
  court, the cinema and the loading dock before they arrive. Drop the shutter in the office to stop
  the dead coming in from the car park. The cinema's doors will not give until your blood is up.
source: original
win_rate: 82.5%

board:
  # A drawn map needs no tiles. Cells with one name make one zone.
  map: |
    +--------+--------+--------+--------+--------+
    | office D arcade | cinema   cinema | dock   |
    +--------+        +---C----+--------+        +
    | doors    atrium   stairs   hall     ramp   |
    +--------+        +---D----+--------+        +
    | sports D kiosks | court    grill  D cars   |
    +--------+--------+--------+--------+--------+
  legend:
    D: [door]
    C: {door: yes, from_level: yellow}
  zones:
    office: [room]
    sports: [room]
    cinema: [room, dark]
    court: [room]
    grill: [room, dark]

start: doors
goals: [clear the zones]
zones_to_clear: [court, cinema, dock]
last_round: 7

objectives:
  Shutter: {at: office, fixed: yes, shuts: [Car Park]}
  Display Case: {at: sports, gives: [Katana, Katana]}

spawn_points:
  Car Park: {number: 1, at: cars}
  Goods Lift: {number: 2, at: ramp, from_level: yellow}

starting_zombies:
  cinema: [Walker, Walker, Walker, Brute]
  court: [Walker, Walker, Runner]
  dock: [Brute, Walker]

# The mall has been looted of food, but not of bottles.
search_deck:
  Bag of Rice: remove
  Molotov: 6

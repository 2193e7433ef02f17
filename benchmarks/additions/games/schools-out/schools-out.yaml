game: zombicide-2e
title: School's Out
description: >
  Someone has hung a bedsheet from the caretaker's shed: 2 KIDS HERE. Go and get them, and walk them
  to the school bus by the park gate. Nobody gets left behind.
source: original
difficulty: medium
variants: [companions]

board:
  layout:
    - [park, school]
  names:
    bus: park gate

start: park lawn
exit: bus
team: [Amy, Ned, Elle, Josh]

crates: [park hut, school art]

spawn_points:
  Sports Field: {number: 1, at: school lane}
  Dog Walk: {number: 2, at: park dell, from_round: 5}

starting_zombies:
  school gate: 2 Walkers

goals:
  - rally every companion
  - then escape with 2 companions

special_rules:
  - Lili waits in school shed
  - Odin waits in school shed
  - the first time a survivor enters school hall: [say The bell rings for recess, make 2 noise there]

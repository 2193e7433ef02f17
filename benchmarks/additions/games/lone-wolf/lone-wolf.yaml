game: zombicide-2e
title: Wanda's Night Off
description: >
  A solo mission. Three tips are still owed, the skates are oiled, and nobody is here to slow
  her down. Do the rounds of the old regulars, and be home by round 12.
source: original
difficulty: medium
time: 20 minutes

board:
  layout:
    - [church turned around, motel]
  names:
    home: motel lot

team: [Wanda]
starting_points: 7
starting_cards:
  Wanda: [Katana]
Survivor:
  Wanda: {health: 4}

start: home
exit: home
last_round: 12

objectives:
  Vicar's Tip: {at: church bell}
  Landlady's Tip: {at: church flat}
  Trucker's Tip: {at: motel bed}

spawn_points:
  Graveyard: {number: 1, at: church yews, from_round: 2}

goals: [take every objective, then escape]

special_rules:
  - when every objective is taken: [give them Slippery, spawn 2 Runners in motel road]

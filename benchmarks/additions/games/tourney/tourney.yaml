game: zombicide-black-plague
title: The Last Tourney
description: The lists are set, the stands are full, and the crowd wants your brains. A quick brawl for teaching the game.
source: original
difficulty: easy
time: 25 minutes

board:
  grid: 4x3
  zones:
    a1: [room]
    d3: [room]
  edges:
    - a1 - a2: remove
    - d3 - d2: remove
    - b2 - c2: remove    # the tilt barrier
  names:
    red pavilion: a1
    blue pavilion: d3

start: b2
team_size: 3

objectives:
  Champion's Prize: {at: red pavilion, gives: [Great Sword]}
  Lady's Favour: {at: blue pavilion, gives: [Shield]}

spawn_points:
  Grandstand: {number: 1, at: d1}
  Commons: {number: 2, at: a3, from_round: 3}

zombie_deck:
  Necromancer Rising: remove
  Double Spawn: 2

goals:
  - any: [kill 20 zombies, reach the orange level]
last_round: 12

special_rules:
  - when a Fatty is killed: give them 1 point
  - every 3 rounds: say The herald, what is left of him, calls another bout

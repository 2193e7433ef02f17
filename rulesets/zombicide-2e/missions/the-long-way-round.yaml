game: zombicide-2e
title: The Long Way Round
description: >
  The river gate is shut, and its winch house has two padlocks. The keys are somewhere in the old
  town, and the people who had them are still near by. Find both, work the winch, and get out by
  the towpath. The gate screams as it rises, and the whole east side will hear it.
source: original
author: Rulewright
difficulty: hard
time: 90 minutes
win_rate: 68%

board:
  # The tiles in the box. `rulewright render --names` shows what each zone is called.
  layout:
    - [1V, 3R, 2V turned left]
    - [5R, 9R, 6R]
    - [4V turned left, 7R turned left, 8V]
  edges:
    - 7R B - 9R S7: remove                      # a door is walled up,
    - 7R A - 4V S4: {colours: [blue, green]}    # and the other needs two keys
  names:
    winch house: 7R B
    towpath: 5R S7

start: 9R S2
exit: towpath

goals:
  - take the blue and green objectives
  - then take the Winch
  - then escape

objectives:
  Blue Key: {colour: blue}
  Green Key: {colour: green}
  Wrong Key: {colour: red}
  Winch: {at: winch house, colour: yellow, fixed: yes}
hiding_places: [3R B, 9R A, 6R A]

special_rules:
  - when the Wrong Key is taken: spawn 2 Walkers there
  - when the Winch is activated: [wake East Side, spawn a zombie card in 6R S7]

crates: [3R B, 6R A]

spawn_points:
  North Side: {number: 1, at: 1V S1}
  East Side: {number: 2, at: 2V S3, asleep: yes}

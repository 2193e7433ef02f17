game: zombicide-2e
title: House Calls
description: >
  The doctor is holed up behind the chemist's, and will not leave without her bag. Bring her the
  two boxes of medicine, and she will come with you. After that, either walk her to the bridge, or
  thin the street until it is safe for her to stay.
source: original
author: Rulewright
difficulty: medium
time: 45 minutes
win_rate: 61.5%
variants: [companions]

board:
  layout:
    - [1R, 7R]
    - [5R turned around, 2V]
  edges:
    - 7R A - surgery: remove   # the surgery is walled off from the dark rooms behind it
  names:
    surgery: 7R B
    bridge: 2V S5

start: 1R S2
team_size: 5

goals:
  - deliver 2 Medicine to the surgery
  - then any: [escort Elle to the bridge, kill 15 zombies]

objectives:
  Medicine: {copies: 2, plural: Medicine}
hiding_places: [1R B, 2V C]

special_rules:
  - Elle waits in the surgery
  - companions cannot be rallied
  - when goal 1 is met: rally a companion in the surgery
  - when a Medicine is taken: make 2 noise there

lose_when: [round 14 ends]

crates: [1R A]

spawn_points:
  West Road: {number: 1, at: 5R S3}

game: kings-road
title: The Warlord
description: He comes last, and he must not reach the gate.
source: original
rules: warlord.rules
board:
  grid: |
    ......
    ppppp.
    ......
  diagonals: yes
  legend:
    p: [plot]
road: [a1, b1, c1, d1, e1, f1, f2, f3, e3, d3, c3, b3, a3]
Raider:
  Warlord: {health: 14, pace: 1, armour: 1, bounty: 5}
waves:
  - 3 Goblins
  - 2 Wolves and 2 Crows
  - an Ogre and 2 Goblins
  - [Warlord, 2 Goblins]

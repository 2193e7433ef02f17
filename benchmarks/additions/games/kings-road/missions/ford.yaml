game: kings-road
title: The Ford
description: Four waves along a winding road.
source: original
board:
  grid: |
    ....p
    pp..p
    p..p.
    p....
  diagonals: yes
  legend:
    p: [plot]
road: [a1, b1, c1, d1, d2, c2, c3, b3, b4, c4, d4, e4]
waves:
  - 2 Goblins
  - 2 Goblins and a Wolf
  - [Ogre, 2 Crows]
  - [2 Ogres, 3 Goblins]

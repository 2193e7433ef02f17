game: kings-road
title: The High Pass
description: The road is short and there is little room to build.
source: original
difficulty: hard
board:
  grid: |
    .p...
    .p.p.
    ...p.
  diagonals: yes
  legend:
    p: [plot]
road: [a1, a2, a3, b3, c3, c2, c1, d1, e1, e2, e3]
starting_gold: 11
walls: 4
waves:
  - {Wolf: 2}
  - {Crow: 3}
  - {Goblin: 4}
  - {Ogre: 2, Wolf: 2}
  - {Ogre: 2, Crow: 3, Goblin: 2}

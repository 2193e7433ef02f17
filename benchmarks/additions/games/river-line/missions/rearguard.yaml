game: river-line
title: Rearguard
description: South must hold the town until its horse comes up.
source: original
board:
  hexes: 6x5
  zones:
    d3: {ground: town, worth: 1}
    c2: {ground: wood}
    e2: {ground: wood}
    b4: {ground: wood}
    f5: {ground: town, worth: 1}
last_turn: 7
units:
  Vanguard: {arm: horse, side: North, start: a1}
  First Line: {arm: foot, side: North, start: b1}
  Second Line: {arm: foot, side: North, start: c1, arrives: 2}
  Siege Train: {arm: guns, side: North, start: a1, arrives: 2}
  Garrison: {arm: foot, side: South, start: d3}
  Fort Guns: {arm: guns, side: South, start: e4}
  Relief: {arm: horse, side: South, start: f5, arrives: 3}

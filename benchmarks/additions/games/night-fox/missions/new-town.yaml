game: night-fox
title: New Town
description: A grid of avenues, a third constable, and a longer night.
source: original
board:
  grid: |
    d...d
    .....
    .....
    d...d
  legend:
    d: [den]
  edges:
    - a2 - c2: {line: tram}
    - c2 - e2: {line: tram}
    - c2 - c4: {line: tram}
    - a1 - e4: {line: ferry}
    - b3 - c3: remove
last_hour: 12
sightings: [3, 6, 9, 12]
fox_tickets: {cab: 6, tram: 2, ferry: 2}
constables:
  Inspector Vale: {at: c2, tickets: {cab: 9, tram: 5}}
  Sergeant Pike: {at: b3}
  Constable Dunn: {at: d3}

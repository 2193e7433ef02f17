game: quiet-job
title: The Museum
description: Take what you can carry, and keep out of the lodge.
source: original
difficulty: hard
board:
  map: |
    +---------+---------+---------+---------+
    | egypt     gallery   gallery L vault   |
    +         +         +         +---------+
    | coins   | atrium    stairs    lodge   |
    +         +         +---------+    L    +
    | cellar  L foyer   L garden    garden  |
    +---------+---------+---------+         +
    |         |         |         | lane    |
    +---------+---------+---------+---------+
  legend:
    L: [locked]
  zones:
    garden: [dark]
    cellar: [dark]
    coins: [dark]
    gallery: [has_camera]
van: lane
alarm_limit: 9
last_round: 14
loot:
  Mask: {worth: 4, safe: 2, at: egypt}
  Doubloons: {worth: 2, at: coins}
  Portrait: {worth: 3, at: gallery}
  Diamond: {worth: 6, safe: 5, at: vault}
guards:
  Porter: {beat: [lodge, stairs, atrium, stairs]}
  Curator: {beat: [egypt, gallery, atrium, gallery]}
goals:
  - steal loot worth 8
  - then get away
special_rules:
  - the first time a thief enters the lodge: raise the alarm by 2
  - when the Diamond is taken: [raise the alarm by 1, switch on a camera in foyer]

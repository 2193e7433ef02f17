game: quiet-job
title: The Jeweller's
description: One watchman, one safe, and a necklace.
source: original
difficulty: easy
board:
  map: |
    +--------+--------+--------+--------+
    | alley  L store    bench  L strong |
    +        +        +        +--------+
    | alley  | shop     aisle    office |
    +        +--------+--------+--------+
    | kerb   |        |        |        |
    +--------+--------+--------+--------+
  legend:
    L: [locked]
  zones:
    alley: [dark]
    store: [dark]
    shop: [has_camera]
van: kerb
loot:
  Necklace: {worth: 5, safe: 3, at: strong}
  Cash Box: {worth: 2, at: office}
guards:
  Watchman: {beat: [office, aisle, shop, aisle]}
goals:
  - steal the Necklace
  - steal the Cash Box
  - then get away
special_rules:
  - when the Necklace is taken: switch on a camera in bench

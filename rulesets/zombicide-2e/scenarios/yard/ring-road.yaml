game: zombicide-2e
title: The Ring Road
description: A map for the scenarios of the game modes.
source: original
board:
  map: |
    +--------+--------+--------+--------+--------+
    | cellar   r1       r2       r3       r4     |
    +--------+--------+---S----+        +        +
    |        | attic    shop   | r5       r6     |
    +--------+--------+--------+--------+--------+
  legend:
    S: {name: shop_door, door: yes}
  zones:
    cellar: [room, dark]
    attic: [room, dark]
    shop: [room]
# Each scenario enlists the survivors that it needs.
team_size: 0
start: r1
exit: r6
goals: [escape]

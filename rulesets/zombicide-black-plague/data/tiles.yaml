source: original
note: Streets leave a tile only in the middle of a side, so they meet however it is turned.
legend:
  D: [door]
  V: [door]        # into a vault
  B: [door, bar]   # it can be locked again
tiles:
  # A straight street.
  abbey:
    map: |
      +---------+---------+---------+
      | nave      choir   V crypt   |
      +----D----+---------+---------+
        porch     walk      gate
      +---------+----D----+---------+
      | cells     hall      hall    |
      +---------+---------+---------+
    zones:
      nave: [room]
      choir: [room]
      crypt: [room, vault]
      cells: [room]
      hall: [room]

  # A bend.
  mill:
    map: |
      +---------+---------+---------+
      | loft      wheel   V cellar  |
      +---------+----D----+---------+
        lane      bend    | barn    |
      +---------+         +         +
      | sty     D ford    D barn    |
      +---------+         +---------+
    zones:
      loft: [room]
      wheel: [room]
      cellar: [room, vault]
      barn: [room]
      sty: [room]

  # A fork.
  inn:
    map: |
      +---------+---------+---------+
      | taproom   taproom   kitchen |
      +---------+----B----+---------+
        road      sign      trough
      +---------+         +----D----+
      | stable  D alley   | smithy  |
      +---------+         +---------+
    zones:
      taproom: [room]
      kitchen: [room]
      stable: [room]
      smithy: [room]

  # A crossroads.
  market:
    map: |
      +---------+         +---------+
      | bakery  D stocks  | tannery |
      +---------+         +----D----+
        stalls    well      gallows
      +----D----+         +---------+
      | salter  | steps   D chapel  |
      +---------+         +---------+
    zones:
      bakery: [room]
      tannery: [room]
      salter: [room]
      chapel: [room]

  # A dead end.
  keep:
    map: |
      +---------+---------+---------+
      | tower     hall      pit     |
      +---------+----D----+---------+
      | armoury D court   D kennel  |
      +---------+         +---------+
      | moat      bridge    ditch   |
      +---------+         +---------+
    zones:
      tower: [room]
      hall: [room]
      pit: [room]
      armoury: [room]
      kennel: [room]

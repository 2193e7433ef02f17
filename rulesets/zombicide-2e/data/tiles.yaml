source: original
note: >
  Nine tiles of town. Streets leave by the middle of a side, so any two tiles fit together.
  A ~ makes one street of two tiles' ends, and a = joins two rooms into one building.
legend:
  D: [door]

tiles:
  # Four ways
  cross:
    map: |
      +--=---+  ~   +------+
      = bank D row  | cafe |
      +------+      +--D---+
      ~ road   hub    lane ~
      +--D---+      +------+
      | bar  | walk D den  =
      +------+  ~   +--=---+
    zones:
      bank: [room, dark]
      cafe: [room]
      bar: [room]
      den: [room, dark]

  park:
    map: |
      +------+  ~   +------+
      | hut  D gate   pond |
      +------+      +      +
      ~ path   lawn   oaks ~
      +      +      +--D---+
      | dell   walk | shed =
      +------+  ~   +--=---+
    zones:
      hut: [room]
      shed: [room, dark]

  # Three ways: left, right and down
  market:
    map: |
      +------+------+------+
      = till   shop   back =
      +------+--D---+------+
      ~ road   hub    lane ~
      +--D---+      +      +
      = deli | walk   bins |
      +------+  ~   +------+
    zones:
      till: [room]
      shop: [room]
      back: [room, dark]
      deli: [room]

  police:
    map: |
      +------+------+------+
      | cell   desk D guns |
      +------+--D---+------+
      ~ road   hub    lane ~
      +      +      +--D---+
      | lot    walk | lab  =
      +------+  ~   +--=---+
    zones:
      cell: [room, dark]
      desk: [room]
      guns: [room]
      lab: [room, dark]

  # Straight on: left and right
  school:
    map: |
      +------+------+------+
      = art    hall   gym  =
      +------+--D---+--D---+
      ~ road   gate   lane ~
      +      +      +------+
      | yard   yard D shed |
      +------+------+------+
    zones:
      art: [room]
      hall: [room]
      gym: [room, dark]
      shed: [room]

  motel:
    map: |
      +------+------+------+
      = desk   bed  | bath =
      +--D---+------+--D---+
      ~ road   sign   lane ~
      +------+      +--D---+
      | pool   lot  | wash =
      +------+------+------+
    zones:
      desk: [room]
      bed: [room, dark]
      bath: [room]
      wash: [room, dark]

  # A bend: left and down
  clinic:
    map: |
      +------+------+------+
      = desk   ward   ward |
      +--D---+------+      +
      ~ road   bend | lab  |
      +      +      +      +
      | bay    walk D meds =
      +------+  ~   +------+
    zones:
      desk: [room]
      ward: [room, dark]
      lab: [room]
      meds: [room]

  church:
    map: |
      +------+------+------+
      | bell   nave   nave |
      +------+--D---+      +
      ~ road   bend | tomb |
      +--D---+      +------+
      = flat | walk   yews |
      +--=---+  ~   +------+
    zones:
      bell: [room]
      nave: [room]
      tomb: [room, dark]
      flat: [room]

  # A dead end: left
  depot:
    map: |
      +------+------+------+
      = shop   bays   bays |
      +--D---+------+      +
      ~ road   yard D pit  |
      +      +      +      +
      | pump   dock | fuel =
      +------+------+------+
    zones:
      shop: [room]
      bays: [room, dark]
      pit: [room]
      fuel: [room, dark]

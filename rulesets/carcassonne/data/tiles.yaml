source: unconfirmed
note: >
  The copies are published, by the letter that stands beside each name. The rulebook's text does not describe the
  pictures, so the faces are unconfirmed. The names are original.
# The characters are named in terrain.yaml.
rows:
  Start tile:  # one of the four D
    face: |
      .###.
      .....
      =====
      .....
      .....
  Monastery with road:  # A
    copies: 2
    face: |
      .....
      .....
      ..M..
      ..=..
      ..=..
  Monastery:  # B
    copies: 4
    face: |
      .....
      .....
      ..M..
      .....
      .....
  City centre:  # C
    copies: 1
    face: |
      #####
      #####
      ##*##
      #####
      #####
  City edge with straight road:  # D
    copies: 3
    face: |
      .###.
      .....
      =====
      .....
      .....
  City edge:  # E
    copies: 5
    face: |
      .###.
      .###.
      .....
      .....
      .....
  City passage with banner:  # F
    copies: 2
    face: |
      .....
      #####
      ##*##
      #####
      .....
  City passage:  # G
    copies: 1
    face: |
      .....
      #####
      #####
      #####
      .....
  Opposite city edges:  # H
    copies: 3
    face: |
      .###.
      .....
      .....
      .....
      .###.
  Adjacent city edges:  # I
    copies: 2
    face: |
      x###.
      #....
      #....
      #....
      .....
  City edge with east bend:  # J
    copies: 3
    face: |
      .###.
      .....
      ..===
      ..=..
      ..=..
  City edge with west bend:  # K
    copies: 3
    face: |
      .###.
      .....
      ===..
      ..=..
      ..=..
  City edge with junction:  # L
    copies: 3
    face: |
      .###.
      .....
      ==+==
      ..=..
      ..=..
  City corner with banner:  # M
    copies: 2
    face: |
      ####.
      #*##.
      ##...
      ##...
      .....
  City corner:  # N
    copies: 3
    face: |
      ####.
      ####.
      ##...
      ##...
      .....
  City corner with bend and banner:  # O
    copies: 2
    face: |
      ####.
      #*...
      #..==
      #.==.
      ..=..
  City corner with bend:  # P
    copies: 3
    face: |
      ####.
      ##...
      #..==
      #.==.
      ..=..
  City bay with banner:  # Q
    copies: 1
    face: |
      #####
      ##*##
      #####
      #...#
      .....
  City bay:  # R
    copies: 3
    face: |
      #####
      #####
      #####
      #...#
      .....
  City gate with banner:  # S
    copies: 2
    face: |
      #####
      ##*##
      #####
      #.=.#
      ..=..
  City gate:  # T
    copies: 1
    face: |
      #####
      #####
      #####
      #.=.#
      ..=..
  Straight road:  # U
    copies: 8
    face: |
      .....
      .....
      =====
      .....
      .....
  Bend:  # V
    copies: 9
    face: |
      .....
      .....
      ===..
      ..=..
      ..=..
  Junction:  # W
    copies: 4
    face: |
      .....
      .....
      ==+==
      ..=..
      ..=..
  Crossroads:  # X
    copies: 1
    face: |
      ..=..
      ..=..
      ==+==
      ..=..
      ..=..

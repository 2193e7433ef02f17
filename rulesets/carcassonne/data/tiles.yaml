source: unconfirmed
note: >
  The copies are published, by the letter that stands beside each name. The rulebook's text does not describe the
  pictures, so the faces are unconfirmed. The names are original.
# . field   = road   C city   * banner   M monastery   + crossing   x tower
rows:
  Start tile:  # one of the four D
    face: |
      CCCCC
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
      CCCCC
      CCCCC
      CC*CC
      CCCCC
      CCCCC
  City edge with straight road:  # D
    copies: 3
    face: |
      CCCCC
      .....
      =====
      .....
      .....
  City edge:  # E
    copies: 5
    face: |
      CCCCC
      .CCC.
      .....
      .....
      .....
  City passage with banner:  # F
    copies: 2
    face: |
      .....
      CCCCC
      CC*CC
      CCCCC
      .....
  City passage:  # G
    copies: 1
    face: |
      .....
      CCCCC
      CCCCC
      CCCCC
      .....
  Opposite city edges:  # H
    copies: 3
    face: |
      CCCCC
      .....
      .....
      .....
      CCCCC
  Adjacent city edges:  # I
    copies: 2
    face: |
      xCCCC
      C....
      C....
      C....
      C....
  City edge with east bend:  # J
    copies: 3
    face: |
      CCCCC
      .....
      ..===
      ..=..
      ..=..
  City edge with west bend:  # K
    copies: 3
    face: |
      CCCCC
      .....
      ===..
      ..=..
      ..=..
  City edge with junction:  # L
    copies: 3
    face: |
      CCCCC
      .....
      ==+==
      ..=..
      ..=..
  City corner with banner:  # M
    copies: 2
    face: |
      CCCCC
      C*CC.
      CC...
      CC...
      C....
  City corner:  # N
    copies: 3
    face: |
      CCCCC
      CCCC.
      CC...
      CC...
      C....
  City corner with bend and banner:  # O
    copies: 2
    face: |
      CCCCC
      C*...
      C..==
      C.==.
      C.=..
  City corner with bend:  # P
    copies: 3
    face: |
      CCCCC
      CC...
      C..==
      C.==.
      C.=..
  City bay with banner:  # Q
    copies: 1
    face: |
      CCCCC
      CC*CC
      CCCCC
      C...C
      C...C
  City bay:  # R
    copies: 3
    face: |
      CCCCC
      CCCCC
      CCCCC
      C...C
      C...C
  City gate with banner:  # S
    copies: 2
    face: |
      CCCCC
      CC*CC
      CCCCC
      C.=.C
      C.=.C
  City gate:  # T
    copies: 1
    face: |
      CCCCC
      CCCCC
      CCCCC
      C.=.C
      C.=.C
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

source: unconfirmed
note: >
  The 18 sides of the nine tiles in the box, from a fan's survey (saresq/endead at 6905575, under the Apache 2.0
  licence), brought down to 3 by 3 cells. Letters are rooms, and S1 to S8 are streets. The survey may mark too many
  openings between the rooms of two tiles.
legend:
  D: [door]

tiles:
  1R:
    back: 1V
    map: |
      +  ~  +--=--+  ~  +
      ~ S1  D  A  | S6  ~
      +     +     +-----+
      ~ S2  |  B     C  =
      +     +--D--+-----+
      ~ S3    S4    S5  ~
      +  ~  +  ~  +  ~  +
    zones: {A: [room], B: [room], C: [room, dark]}

  1V:
    back: 1R
    map: |
      +  ~  +--=--+--=--+
      ~ S1  |  B     A  =
      +     +     +     +
      ~ S2  D  C     C  =
      +     +-----+-----+
      ~ S3    S4    S5  ~
      +  ~  +  ~  +  ~  +
    zones: {A: [room], B: [room, dark], C: [room, dark]}

  2R:
    back: 2V
    map: |
      +  ~  +--=--+  ~  +
      ~ S1  |  A  | S6  ~
      +     +     +-----+
      ~ S2  D  B     C  =
      +     +--D--+-----+
      ~ S3    S4    S5  ~
      +  ~  +  ~  +  ~  +
    zones: {A: [room, dark], B: [room], C: [room, dark]}

  2V:
    back: 2R
    map: |
      +  ~  +--=--+--=--+
      ~ S1  D  A     B  =
      +     +     +     +
      ~ S2  |  C     C  =
      +     +--D--+-----+
      ~ S3    S4    S5  ~
      +  ~  +  ~  +  ~  +
    zones: {A: [room, dark], B: [room, dark], C: [room]}

  3R:
    back: 3V
    map: |
      +  ~  +--=--+  ~  +
      ~ S1  |  A  | S6  ~
      +     +     +     +
      ~ S2  D  B  | S5  ~
      +     +     +     +
      ~ S3  |  B  | S4  ~
      +  ~  +--=--+  ~  +
    zones: {A: [room, dark], B: [room]}

  3V:
    back: 3R
    map: |
      +  ~  +  ~  +  ~  +
      ~ S1    S2    S3  ~
      +-----+-----+     +
      =  A     B  | S4  ~
      +     +     +     +
      =  C     D  | S5  ~
      +--=--+--=--+  ~  +
    zones: {A: [room], B: [room, dark], C: [room, dark], D: [room]}

  4R:
    back: 4V
    map: |
      +  ~  +--=--+  ~  +
      ~ S1  |  A  | S6  ~
      +     +     +     +
      ~ S2  D  B  D S5  ~
      +     +     +     +
      ~ S3  |  B  | S4  ~
      +  ~  +--=--+  ~  +
    zones: {A: [room, dark], B: [room]}

  4V:
    back: 4R
    map: |
      +--=--+--=--+  ~  +
      =  A     C  | S1  ~
      +     +     +     +
      =  B     D  D S2  ~
      +--D--+-----+     +
      ~ S4    S5    S3  ~
      +  ~  +  ~  +  ~  +
    zones: {A: [room], B: [room, dark], C: [room, dark], D: [room]}

  5R:
    back: 5V
    map: |
      +  ~  +  ~  +  ~  +
      ~ S1    S2    S3  ~
      +-----+-----+     +
      =  A     B  | S4  ~
      +-----+--D--+     +
      ~ S7    S6    S5  ~
      +  ~  +  ~  +  ~  +
    zones: {A: [room, dark], B: [room]}

  5V:
    back: 5R
    map: |
      +--=--+--=--+--=--+
      =  A     A     B  =
      +     +     +     +
      =  C     D     D  =
      +-----+-----+--D--+
      ~ S1    S2    S3  ~
      +  ~  +  ~  +  ~  +
    zones: {A: [room, dark], B: [room, dark], C: [room], D: [room]}

  6R:
    back: 6V
    map: |
      +  ~  +  ~  +  ~  +
      ~ S3    S2    S1  ~
      +     +-----+-----+
      ~ S4  D  A     B  =
      +     +-----+--D--+
      ~ S5    S6    S7  ~
      +  ~  +  ~  +  ~  +
    zones: {A: [room], B: [room, dark]}

  6V:
    back: 6R
    map: |
      +--=--+--=--+--=--+
      =  A     A     B  =
      +     +     +     +
      =  D     C     C  =
      +--D--+-----+-----+
      ~ S1    S2    S3  ~
      +  ~  +  ~  +  ~  +
    zones: {A: [room, dark], B: [room, dark], C: [room], D: [room]}

  7R:
    back: 7V
    map: |
      +  ~  +  ~  +  ~  +
      ~ S1    S2    S3  ~
      +--D--+-----+     +
      =  A     B  D S4  ~
      +-----+-----+     +
      ~ S7    S6    S5  ~
      +  ~  +  ~  +  ~  +
    zones: {A: [room, dark], B: [room]}

  7V:
    back: 7R
    map: |
      +  ~  +--=--+  ~  +
      ~ S1  |  A  | S4  ~
      +     +     +--D--+
      ~ S2  D  B     C  =
      +     +     +     +
      ~ S3  |  D     E  =
      +  ~  +--=--+--=--+
    zones: {A: [room], B: [room, dark], C: [room, dark], D: [room], E: [room]}

  8R:
    back: 8V
    map: |
      +  ~  +  ~  +  ~  +
      ~ S1    S2    S3  ~
      +-----+--D--+     +
      =  A     B  | S4  ~
      +-----+--D--+     +
      ~ S7    S6    S5  ~
      +  ~  +  ~  +  ~  +
    zones: {A: [room, dark], B: [room]}

  8V:
    back: 8R
    map: |
      +  ~  +  ~  +  ~  +
      ~ S1    S2    S3  ~
      +-----+--D--+-----+
      =  A     B     B  =
      +     +     +     +
      =  C     C     D  =
      +--=--+--=--+--=--+
    zones: {A: [room], B: [room], C: [room, dark], D: [room, dark]}

  9R:
    back: 9V
    map: |
      +  ~  +  ~  +  ~  +
      ~ S1    S2    S3  ~
      +     +-----+     +
      ~ S4  D  A  D S5  ~
      +     +-----+     +
      ~ S6    S7    S8  ~
      +  ~  +  ~  +  ~  +
    zones: {A: [room, dark]}

  9V:
    back: 9R
    map: |
      +  ~  +--=--+--=--+
      ~ S1  |  A     D  =
      +     +     +     +
      ~ S2  D  B     D  =
      +     +     +--D--+
      ~ S3  |  C  | S4  ~
      +  ~  +--=--+  ~  +
    zones: {A: [room], B: [room], C: [room, dark], D: [room, dark]}

source: original
rows:
  Shore:
    copies: 3
    face: |
      ~~~
      ...
      .s.
  Strait:
    copies: 2
    face: |
      ...
      ~~~
      ...
  Lopsided:
    face: |
      s..
      ~~~
      ...
  Pond:
    face: |
      ^^^
      ^~^
      ^^^
  Rings:
    face: |
      ~.~
      .~.
      ~.~
  Fog:
    face: |
      ???
      ???
      ???

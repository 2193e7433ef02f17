source: original
map: |
  +------+------+------+
  | hall X yard | hall |
  +--D---+------+------+
  |      | lane   lane |
  +------+------+------+
legend:
  D:
zones:
  yrad: [indoors]                              #! unknown-name: Did you mean `yard`?
  lane: [indoor]                               #! unknown-name: Did you mean `indoors`?
#! 4 board: does not say what `X` is
#! 4 board: cut off
#! 5 board: leads nowhere

source: original
rows:
  Knight: {attack: 2, health: 3, copies: 2}
  Rider: {attack: 2, health: 3}  #! twin-rows: `Rider` is the same as `Knight`
  Archer: {attack: 2, health: 1}
  Gate A: {attack: 0, health: 9}
  Gate B: {attack: 0, health: 9}
  Left: {attack: 5, health: 5}
  Right: {attack: 5, health: 5}
  Red Pawn: {attack: 1, health: 1}
  Blue Pawn: {attack: 1, health: 1}
  Green Pawn: {attack: 1, health: 1}

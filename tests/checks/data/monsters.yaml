source: original
rows:
  Rat: {armour: 1, copies: 3, at: a1}
  Wolf: {armour: 2, at: a1}
  Golem: {armour: 3, at: a1}  #! unremovable: Nothing can take `Golem` off the board

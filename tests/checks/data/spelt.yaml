source: original
rows:
  Aaahh!!: 0
  Fatty: 2
  Fire Axe: 2
  Walker: 2
  Dwarf: {copies: 2, plural: Dwarves}
  Chains: {plural: Chians}  #! spelling: a slip for `Chains`
  Chainsaw: 1
  Chain Saw: 1  #! spelling: read as one name

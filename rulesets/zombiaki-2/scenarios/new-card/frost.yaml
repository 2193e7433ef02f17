source: original
HumanCard:
  Frost: {form: one_turn, aim: one_street, abilities: [Freezes]}
  Siren: remove

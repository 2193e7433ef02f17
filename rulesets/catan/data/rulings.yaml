source: original
note: The rulebook puts no bounds on haggling. These make sure that a turn ends.
offers_per_turn: 3
largest_offer: 4

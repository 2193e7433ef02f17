source: published
note: The box has four pawns. The numbers only tell them apart.
rows:
  Pawn 1:
  Pawn 2:
  Pawn 3:
  Pawn 4:

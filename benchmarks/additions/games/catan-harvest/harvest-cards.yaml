source: original
rows:
  Bumper Crop: {copies: 2, at: deck}
  Tithe: {copies: 2, at: deck}
  Amnesty: {copies: 1, at: deck, plural: Amnesties}

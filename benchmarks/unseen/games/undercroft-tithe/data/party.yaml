source: original
rows:
  Sexton: {health: 7, dice: 3, at: porch, abilities: [ThickCoat]}
  Chorister: {health: 5, dice: 2, at: porch, abilities: [Hymn]}

source: original
rows:
  Petrel: {}
  Fulmar: {}
  Gannet: {}
  Skua: {}

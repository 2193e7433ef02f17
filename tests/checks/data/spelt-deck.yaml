source: original
rows:
  Aaahh!: 4  #! spelling: is spelt `Aaahh!!`

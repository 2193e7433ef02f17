source: original
rows:
  Knight:
  rank: 3  #! stray-row: is a column of this table
  Ogre:
    rank: 2

source: original
rows:
  Rat: {armour: 2, price: 1}
  Ghoul: {armour: 6, price: 1}
  Wight: {armour: 7, price: 2}  #! out-of-reach: needs 7
  Ogre: {armour: 3, price: 20}  #! out-of-reach: take `Bribe` with `Ogre`

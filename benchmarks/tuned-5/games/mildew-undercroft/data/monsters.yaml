source: original
rows:
  Sporeling: {toughness: 1, bite: 1, copies: 4}
  Pale Newt: {toughness: 2, bite: 1, at: cistern}
  Bone Sexton: {toughness: 3, bite: 2, at: ossuary}
  Mould Abbot: {toughness: 5, bite: 3, rooted: yes, at: vault}

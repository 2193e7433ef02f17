source: original
rows:
  Driver: {dice: 3, carry: 8, tee_only: yes, at: bag}
  Spoon: {dice: 2, carry: 6, at: bag}
  Mashie: {dice: 2, carry: 1, at: bag}
  Wedge: {dice: 1, carry: 1, lofted: yes, at: bag}

source: original
rows:
  Abel: {at: loft}
  Beth: {at: hoist}
  Cole: {at: dryer}
  Dot: {at: wheel}
  Eben: {at: store}

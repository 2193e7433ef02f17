source: original
rows:
  Nib: {at: a1}
  Tussock: {at: b1}
  Dimple: {at: a2}

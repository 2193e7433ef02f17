source: original
note: Each trap is a six-sided die.
rows:
  Willow Trap: {faces: [weed, weed, elver, elver, eel, pike], copies: 5, at: river}
  Weir Trap: {faces: [weed, elver, eel, pearl, pike, pike], copies: 4, at: river}
  Deep Trap: {faces: [eel, eel, pearl, pike, pike, pike], copies: 3, at: river}

source: original
rows:
  Stoker: {at: yard, abilities: [StrongArms]}
  Wickie: {at: store, abilities: [DeepPockets]}

source: original
rows:
  Sneak: {at: van, abilities: [Quiet]}
  Locksmith: {at: van, abilities: [Nimble]}

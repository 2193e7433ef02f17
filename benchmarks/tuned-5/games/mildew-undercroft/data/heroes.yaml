source: original
rows:
  Ratcatcher: {health: 7, might: 2, abilities: [Wader], at: stairs}
  Bellringer: {health: 9, might: 2, abilities: [Stalwart], at: stairs}

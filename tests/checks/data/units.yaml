source: original
rows:
  Knight: {at: camp, abilities: [Strong]}
  Archer: 3
  Dragon: 1  #! unused: `Dragon` never comes into play

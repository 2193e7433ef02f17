source: original
rows:
  Ranger: {at: camp, abilities: [Surefoot]}
  Scholar: {at: camp}

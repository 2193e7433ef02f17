source: original
rows:
  Warden: {health: 12, dice: 2, abilities: [Bulwark], at: camp}
  Ranger: {health: 8, dice: 3, abilities: [Deadeye], at: camp}
  Cleric: {health: 9, dice: 2, abilities: [Healer], at: camp}
  Berserker: {health: 10, dice: 3, abilities: [Fury], at: camp}

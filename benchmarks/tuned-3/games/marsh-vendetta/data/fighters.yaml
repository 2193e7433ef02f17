source: original
rows:
  Heron Duellist: {clan: Heron, health: 3, dice: 3, stride: 2, abilities: [Furious], at: a1}
  Heron Archer: {clan: Heron, health: 2, dice: 2, range: 3, at: b1}
  Heron Warden: {clan: Heron, health: 4, dice: 2, abilities: [Shielded], at: d1}
  Toad Brawler: {clan: Toad, health: 3, dice: 3, stride: 2, abilities: [Furious], at: e5}
  Toad Slinger: {clan: Toad, health: 2, dice: 2, range: 3, at: d5}
  Toad Elder: {clan: Toad, health: 4, dice: 2, abilities: [Shielded], at: b5}

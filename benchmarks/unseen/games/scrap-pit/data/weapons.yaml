source: original
rows:
  Drill: {attack: {dice: 2, accuracy: 4+, damage: 2}, reach: 0-0, heat: 1, abilities: [Piercing], at: rack}
  Scattergun: {attack: {dice: 3, accuracy: 5+}, reach: 0-2, heat: 1, abilities: [PointBlank], at: rack}
  Torch: {attack: {dice: 2, accuracy: 3+}, reach: 0-1, heat: 2, abilities: [Scorch], at: rack}
  Ram: {attack: {dice: 1, accuracy: 2+, damage: 3}, reach: 0-0, heat: 1, abilities: [Shove], at: rack}
  Mortar: {attack: {dice: 2, accuracy: 5+, damage: 3}, reach: 2-3, heat: 3, at: rack}
  Rivet Gun: {attack: {dice: 3, accuracy: 4+}, reach: 1-3, heat: 2, at: rack}

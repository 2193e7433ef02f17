source: original
rows:
  Spark: {price: 1, power: 1, schools: [storm], copies: 4, at: deck}
  Ember: {price: 1, power: 2, schools: [fire], copies: 3, at: deck}
  Icicle: {price: 2, power: 2, schools: [frost], copies: 3, at: deck}
  Steam Jet: {price: 2, power: 3, schools: [fire, frost], copies: 2, at: deck}
  Fireball: {price: 3, power: 3, schools: [fire], abilities: [Searing], copies: 3, at: deck}
  Hailstorm: {price: 4, power: 5, schools: [frost, storm], copies: 2, at: deck}
  Leech: {price: 3, power: 2, healing: 2, schools: [frost], copies: 2, at: deck}
  Thunderclap: {price: 3, power: 4, schools: [storm], copies: 2, at: deck}
  Meteor: {price: 5, power: 6, schools: [fire, storm], copies: 1, at: deck}

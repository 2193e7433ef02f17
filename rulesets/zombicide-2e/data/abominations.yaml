source: published
rows:
  Hobomination: {toughness: 3, points: 5}
  Abominacop: {toughness: 3, points: 5}
  Abominawild: {toughness: 3, points: 5}
  Patient 0: {toughness: 3, points: 5}

source: published
rows:
  Settlement: {points: 1, yield: 1, copies: 20}
  City: {points: 2, yield: 2, copies: 16, plural: Cities}

source: published
rows:
  Knight: {copies: 14, at: deck}
  Road Building: {copies: 2, at: deck}
  Year of Plenty: {copies: 2, at: deck, plural: Years of Plenty}
  Monopoly: {copies: 2, at: deck, plural: Monopolies}
  Victory Point: {points: 1, copies: 5, at: deck}

source: original
rows:
  Rose: {beauty: 3, scent: 1, copies: 7, at: barrow}
  Lily: {beauty: 2, scent: 2, copies: 7, at: barrow}
  Lavender: {scent: 3, copies: 8, at: barrow}
  Tulip: {copies: 14, at: barrow}
  Daisy: {copies: 14, at: barrow, plural: Daisies}
  Ribbon: {copies: 8, at: barrow}
  Nettle: {beauty: -2, copies: 4, at: barrow}

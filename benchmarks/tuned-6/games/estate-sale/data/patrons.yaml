source: original
rows:
  Admiral: {taste: silver, copies: 2, at: society}
  Duchess: {taste: china, copies: 2, at: society}
  Bishop: {taste: oil, copies: 2, at: society}

source: published
rows:
  Inferno: 1
  Orcish Crossbow: 1

source: original
rows:
  Town: 30
  Shrine: 56
  Field: 36
  Bazaar: 30

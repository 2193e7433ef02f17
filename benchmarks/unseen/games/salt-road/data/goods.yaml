source: original
rows:
  salt: {base: 2, premium: 3}
  wool: {base: 3, premium: 3}
  wine: {base: 4, premium: 5}
  spice: {base: 5, premium: 7}

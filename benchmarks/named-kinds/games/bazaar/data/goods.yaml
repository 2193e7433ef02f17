source: original
rows:
  salt: {base: 2, ceiling: 5}
  pepper: {base: 3, ceiling: 6}
  ginger: {base: 3, ceiling: 7}
  tea: {base: 4, ceiling: 8}
  silk: {base: 5, ceiling: 9}
  saffron: {base: 6, ceiling: 10}

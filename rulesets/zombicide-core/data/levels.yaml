source: published
rows:
  blue: {threshold: 0}
  yellow: {threshold: 7}
  orange: {threshold: 19}
  red: {threshold: 43}

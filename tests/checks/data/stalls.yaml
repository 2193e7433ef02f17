source: original
rows:
  garden: {least: 1}
  cellar: {least: 2}
  banquet: {least: 5}
  lobby: {least: 3}

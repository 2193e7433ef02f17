source: original
rows:
  Mill: {least: 1, most: 2}
  Mine: {least: 5, most: 6}

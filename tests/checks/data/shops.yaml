source: original
rows:
  Mill: {least: 3, most: 3}
  Mine: {least: 5, most: 6}
  Yard: {least: 6, most: 6}
  Shed: {least: 6, most: 7}

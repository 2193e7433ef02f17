source: original
rows:
  Cirrus: {opening: 4, dividend: 1}
  Petrel: {opening: 6, dividend: 2}
  Zenith: {opening: 9, dividend: 3}

game: catan
source: original
SpecialCard:
  Longest Road: {points: 0}

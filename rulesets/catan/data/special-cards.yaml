source: published
rows:
  Longest Road: {points: 2, minimum: 5}
  Largest Army: {points: 2, minimum: 3}

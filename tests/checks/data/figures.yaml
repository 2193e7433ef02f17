source: original
rows:
  Walker: 4
  Runner: {copies: 2, speed: 2}
  Brute: 2

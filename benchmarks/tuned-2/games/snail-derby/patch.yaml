source: original
ring: [gate, peas, salt lick, beans, cos, radish, path, grit, leeks, iceberg, marrow, shed]
zones:
  salt lick: [salted]
  grit: [salted]
  cos: [lettuce]
  iceberg: [lettuce]

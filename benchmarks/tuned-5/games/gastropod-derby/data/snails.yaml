source: original
rows:
  Thunderfoot: {gait: [2, 2, 3], odds: 2, at: lawn}
  Marmalade: {gait: [1, 2, 3], odds: 3, at: lawn}
  Old Doorknob: {gait: [1, 1, 4], odds: 4, at: lawn}
  Drizzle: {gait: [0, 0, 5], odds: 5, at: lawn}

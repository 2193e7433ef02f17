source: original
rows:
  blue: {threshold: 0, reward: 1, time: 9}
  yellow: {threshold: 7, reward: 5, time: 6}
  orange: {threshold: 5, reward: 2, time: 6}  #! threshold-order: orange has 5, after 7 for yellow
  red: {threshold: 43, reward: 9, time: 1}

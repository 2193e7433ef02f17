source: original
scoring_rounds: [2, 4, 6]

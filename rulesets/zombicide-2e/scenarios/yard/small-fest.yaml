source: original
absent_abominations: [Hobomination, Abominacop]
most_abominations: 1

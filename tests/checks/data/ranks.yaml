source: original
rows:
  King: {rank: 13}
  Emperor:
    rank: 14  #! rejected: Emperor ranks above a king. Give it 13 at most.

source: original
rows:
  Ace: {rank: 1                                #! yaml: never closed
  Two: {rank: 2}

source: original
bids:
  - 3
  - -2  #! doubtful: -2 is below nothing
  - 0

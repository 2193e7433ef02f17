source: original
rows:
  Red 1: {suit: red, rank: 1}
  Red 2: {suit: red, rank: 2, beats: Red 1}
  Red 3: {suit: blue, rank: 3}  #! odd-row: has suit blue
  Blue 1: {suit: blue, rank: 1}
  Blue 2: {suit: blue, rank: 2, beats: Blue 2}  #! odd-row: is itself
  Blue 3: {suit: blue, rank: 2}  #! odd-row: has rank 2
  Blue 4: {suit: blue, rank: 4, copies: 0}  #! odd-row: no copies

source: original
rows:
  First: {amounts: [1, 2, 3, 4], bonus: {blue: 0, yellow: 1, orange: 2, red: 3}}
  Second: {amounts: [1, 2, 3], bonus: {blue: 0, yellow: 1, orange: 2, red: 3}}  #! table-gap: Second has no entry for 4
  Third: {amounts: [2, 4, 6, 8], bonus: {blue: 0, yellow: 1, red: 3}}  #! table-gap: no entry for orange

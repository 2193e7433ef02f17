source: original
rows:
  Apple: {price: 1, worth: 2, weight: 1, at: stall}
  Pear: {price: 2, worth: 4, weight: 1, at: stall}
  Plum: {price: 3, worth: 5, weight: 1, at: stall}
  Melon: {price: 7, worth: 4, weight: 1, at: stall}  #! swapped-columns: more price than worth
  Gourd: {price: 5, worth: 9, weight: 12, at: stall}

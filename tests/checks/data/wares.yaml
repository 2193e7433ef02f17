source: original
rows:
  Hut: {price: {wood: 1}, worth: 1}
  Keep: {price: {wood: 1, ore: 2}, worth: 3}

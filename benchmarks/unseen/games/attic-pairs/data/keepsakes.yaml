source: original
rows:
  Thimble: {worth: 1, copies: 2, at: jumble}
  Tin Soldier: {worth: 1, copies: 2, at: jumble}
  Spinning Top: {worth: 2, copies: 2, at: jumble}
  Love Letter: {worth: 2, fragile: yes, copies: 2, at: jumble}
  Locket: {worth: 3, copies: 2, at: jumble}
  Lace Glove: {worth: 3, fragile: yes, copies: 2, at: jumble}
  Silk Fan: {worth: 4, fragile: yes, copies: 2, at: jumble}
  Moth: {worth: 0, copies: 2, at: jumble}

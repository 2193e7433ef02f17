source: original
Ace: 1                                         #! data-shape: go under `rows:`
King: 1

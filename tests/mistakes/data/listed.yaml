source: original
rows:
  - Penny                                      #! data-shape: one entry for each row

source: original
rows:
  Horologist: {taste: clocks, at: patrons}
  Admiral: {taste: maps, at: patrons}
  Banker: {taste: silver, at: patrons}
  Duchess: {taste: porcelain, at: patrons}
  Dean: {taste: books, at: patrons}

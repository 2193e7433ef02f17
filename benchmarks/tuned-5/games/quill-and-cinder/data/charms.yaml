source: original
rows:
  Spark Word: {ink_cost: 1, burn: 2, copies: 4, at: library}
  Cinder Verse: {ink_cost: 4, burn: 5, copies: 2, at: library}
  Kind Footnote: {ink_cost: 2, balm: 4, copies: 3, at: library}
  Second Reading: {ink_cost: 2, insight: 2, copies: 3, at: library}

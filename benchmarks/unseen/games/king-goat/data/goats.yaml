source: original
rows:
  Kid: {height: 1, copies: 6, at: herd}
  Yearling: {height: 2, copies: 6, at: herd}
  Nanny: {height: 3, copies: 5, at: herd}
  Billy: {height: 4, copies: 5, at: herd}
  Chamois: {height: 5, copies: 4, at: herd}
  Tahr: {height: 6, copies: 4, at: herd}
  Ibex: {height: 7, copies: 4, at: herd}
  Markhor: {height: 8, copies: 4, at: herd}
  Ram: {height: 0, copies: 2, at: herd}

source: original
rows:
  Hail: {strikes: nose, tears: 1, copies: 3, at: sky}
  Gulls: {strikes: tail, tears: 1, copies: 3, at: sky}
  Sparks: {strikes: engines, tears: 2, copies: 2, at: sky}
  Champagne Cork: {strikes: lounge, tears: 1, copies: 2, at: sky}
  Downdraught: {strikes: hold, tears: 1, drop: 2, copies: 2, at: sky}

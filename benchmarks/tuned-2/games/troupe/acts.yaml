source: original
rows:
  Busker: {fee: 0, takings: 1, copies: 15}
  Clown: {fee: 1, applause: 1, copies: 6}
  Barker: {fee: 3, takings: 2, copies: 6, at: agency}
  Juggler: {fee: 3, takings: 1, encores: 1, copies: 6, at: agency}
  Acrobat: {fee: 4, applause: 2, copies: 6, at: agency}
  Magician: {fee: 5, applause: 2, encores: 1, copies: 4, at: agency}
  Diva: {fee: 6, applause: 5, copies: 3, at: agency}

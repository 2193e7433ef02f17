source: original
rows:
  Barker: {tickets: 1, copies: 15}
  Juggler: {applause: 1, copies: 9}
  Acrobat: {fee: 3, applause: 1, abilities: [Encore], copies: 5, at: agency}
  Conjurer: {fee: 2, tickets: 1, abilities: [Vanish], copies: 3, at: agency}
  Clown: {fee: 3, tickets: 2, abilities: [Heckle], copies: 3, at: agency}
  Strongman: {plural: Strongmen, fee: 4, applause: 3, copies: 4, at: agency}
  Fortune Teller: {fee: 2, tickets: 2, copies: 4, at: agency}
  Human Cannonball: {fee: 5, applause: 2, abilities: [Finale], copies: 2, at: agency}

source: original
rows:
  Gherkin: {role: cargo, price: 0, pennies: 1, copies: 40, at: supply}
  Red Cabbage: {role: cargo, price: 3, pennies: 2, copies: 20, at: supply}
  Black Walnut: {role: cargo, price: 6, pennies: 3, copies: 15, at: supply}
  Jam Jar: {role: cask, price: 2, renown: 1, copies: 20, at: supply}
  Stone Crock: {role: cask, price: 5, renown: 3, copies: 8, at: supply}
  Prize Cask: {role: cask, price: 8, renown: 6, copies: 8, at: supply}
  Mould: {role: spoilage, price: 0, renown: -1, copies: 12, at: supply}
  Lock Keeper: {role: crew, price: 3, extra_cards: 1, extra_orders: 2, copies: 8, at: supply}
  Tow Horse: {role: crew, price: 4, extra_cards: 3, copies: 8, at: supply}
  Haggler: {role: crew, price: 3, pennies: 2, extra_buys: 1, copies: 8, at: supply}
  Deck Swabber: {role: crew, price: 2, abilities: [Scrub], copies: 8, at: supply}
  Bilge Rat: {role: crew, price: 5, extra_cards: 2, abilities: [Taint], copies: 8, at: supply}
  Barge Cat: {role: crew, price: 2, extra_cards: 2, abilities: [Watchful], copies: 8, at: supply}

source: original
note: >
  Four suits and 104 cards are published. That they make two ordinary packs is a guess, and the mana
  is made up. An ace has rank 1.
rows:
  Red Ace: {suit: red, rank: 1, mana: 2, copies: 2}
  Red 2: {suit: red, rank: 2, copies: 2}
  Red 3: {suit: red, rank: 3, copies: 2}
  Red 4: {suit: red, rank: 4, mana: 1, copies: 2}
  Red 5: {suit: red, rank: 5, copies: 2}
  Red 6: {suit: red, rank: 6, mana: 1, copies: 2}
  Red 7: {suit: red, rank: 7, copies: 2}
  Red 8: {suit: red, rank: 8, mana: 1, copies: 2}
  Red 9: {suit: red, rank: 9, copies: 2}
  Red 10: {suit: red, rank: 10, mana: 1, copies: 2}
  Red Jack: {suit: red, rank: 11, mana: 1, copies: 2}
  Red Queen: {suit: red, rank: 12, mana: 1, copies: 2}
  Red King: {suit: red, rank: 13, mana: 2, copies: 2}
  Green Ace: {suit: green, rank: 1, mana: 2, copies: 2}
  Green 2: {suit: green, rank: 2, copies: 2}
  Green 3: {suit: green, rank: 3, copies: 2}
  Green 4: {suit: green, rank: 4, mana: 1, copies: 2}
  Green 5: {suit: green, rank: 5, copies: 2}
  Green 6: {suit: green, rank: 6, mana: 1, copies: 2}
  Green 7: {suit: green, rank: 7, copies: 2}
  Green 8: {suit: green, rank: 8, mana: 1, copies: 2}
  Green 9: {suit: green, rank: 9, copies: 2}
  Green 10: {suit: green, rank: 10, mana: 1, copies: 2}
  Green Jack: {suit: green, rank: 11, mana: 1, copies: 2}
  Green Queen: {suit: green, rank: 12, mana: 1, copies: 2}
  Green King: {suit: green, rank: 13, mana: 2, copies: 2}
  Yellow Ace: {suit: yellow, rank: 1, mana: 2, copies: 2}
  Yellow 2: {suit: yellow, rank: 2, copies: 2}
  Yellow 3: {suit: yellow, rank: 3, copies: 2}
  Yellow 4: {suit: yellow, rank: 4, mana: 1, copies: 2}
  Yellow 5: {suit: yellow, rank: 5, copies: 2}
  Yellow 6: {suit: yellow, rank: 6, mana: 1, copies: 2}
  Yellow 7: {suit: yellow, rank: 7, copies: 2}
  Yellow 8: {suit: yellow, rank: 8, mana: 1, copies: 2}
  Yellow 9: {suit: yellow, rank: 9, copies: 2}
  Yellow 10: {suit: yellow, rank: 10, mana: 1, copies: 2}
  Yellow Jack: {suit: yellow, rank: 11, mana: 1, copies: 2}
  Yellow Queen: {suit: yellow, rank: 12, mana: 1, copies: 2}
  Yellow King: {suit: yellow, rank: 13, mana: 2, copies: 2}
  Blue Ace: {suit: blue, rank: 1, mana: 2, copies: 2}
  Blue 2: {suit: blue, rank: 2, copies: 2}
  Blue 3: {suit: blue, rank: 3, copies: 2}
  Blue 4: {suit: blue, rank: 4, mana: 1, copies: 2}
  Blue 5: {suit: blue, rank: 5, copies: 2}
  Blue 6: {suit: blue, rank: 6, mana: 1, copies: 2}
  Blue 7: {suit: blue, rank: 7, copies: 2}
  Blue 8: {suit: blue, rank: 8, mana: 1, copies: 2}
  Blue 9: {suit: blue, rank: 9, copies: 2}
  Blue 10: {suit: blue, rank: 10, mana: 1, copies: 2}
  Blue Jack: {suit: blue, rank: 11, mana: 1, copies: 2}
  Blue Queen: {suit: blue, rank: 12, mana: 1, copies: 2}
  Blue King: {suit: blue, rank: 13, mana: 2, copies: 2}

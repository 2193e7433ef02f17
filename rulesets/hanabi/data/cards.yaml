source: published
rows:
  Red 1: {suit: red, rank: 1, copies: 3, at: deck}
  Red 2: {suit: red, rank: 2, copies: 2, at: deck}
  Red 3: {suit: red, rank: 3, copies: 2, at: deck}
  Red 4: {suit: red, rank: 4, copies: 2, at: deck}
  Red 5: {suit: red, rank: 5, copies: 1, at: deck}
  Yellow 1: {suit: yellow, rank: 1, copies: 3, at: deck}
  Yellow 2: {suit: yellow, rank: 2, copies: 2, at: deck}
  Yellow 3: {suit: yellow, rank: 3, copies: 2, at: deck}
  Yellow 4: {suit: yellow, rank: 4, copies: 2, at: deck}
  Yellow 5: {suit: yellow, rank: 5, copies: 1, at: deck}
  Green 1: {suit: green, rank: 1, copies: 3, at: deck}
  Green 2: {suit: green, rank: 2, copies: 2, at: deck}
  Green 3: {suit: green, rank: 3, copies: 2, at: deck}
  Green 4: {suit: green, rank: 4, copies: 2, at: deck}
  Green 5: {suit: green, rank: 5, copies: 1, at: deck}
  White 1: {suit: white, rank: 1, copies: 3, at: deck}
  White 2: {suit: white, rank: 2, copies: 2, at: deck}
  White 3: {suit: white, rank: 3, copies: 2, at: deck}
  White 4: {suit: white, rank: 4, copies: 2, at: deck}
  White 5: {suit: white, rank: 5, copies: 1, at: deck}
  Blue 1: {suit: blue, rank: 1, copies: 3, at: deck}
  Blue 2: {suit: blue, rank: 2, copies: 2, at: deck}
  Blue 3: {suit: blue, rank: 3, copies: 2, at: deck}
  Blue 4: {suit: blue, rank: 4, copies: 2, at: deck}
  Blue 5: {suit: blue, rank: 5, copies: 1, at: deck}

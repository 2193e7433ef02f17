source: original
rows:
  Needles 1: {suit: needles, rank: 1, at: deck}
  Needles 2: {suit: needles, rank: 2, at: deck}
  Needles 3: {suit: needles, rank: 3, knots: 1, at: deck}
  Needles 4: {suit: needles, rank: 4, at: deck}
  Needles 5: {suit: needles, rank: 5, at: deck}
  Needles 6: {suit: needles, rank: 6, at: deck}
  Needles 7: {suit: needles, rank: 7, knots: 2, at: deck}
  Spools 1: {suit: spools, rank: 1, at: deck}
  Spools 2: {suit: spools, rank: 2, at: deck}
  Spools 3: {suit: spools, rank: 3, knots: 1, at: deck}
  Spools 4: {suit: spools, rank: 4, at: deck}
  Spools 5: {suit: spools, rank: 5, at: deck}
  Spools 6: {suit: spools, rank: 6, at: deck}
  Spools 7: {suit: spools, rank: 7, knots: 2, at: deck}
  Buttons 1: {suit: buttons, rank: 1, at: deck}
  Buttons 2: {suit: buttons, rank: 2, at: deck}
  Buttons 3: {suit: buttons, rank: 3, knots: 1, at: deck}
  Buttons 4: {suit: buttons, rank: 4, at: deck}
  Buttons 5: {suit: buttons, rank: 5, at: deck}
  Buttons 6: {suit: buttons, rank: 6, at: deck}
  Buttons 7: {suit: buttons, rank: 7, knots: 2, at: deck}
  Shears 1: {suit: shears, rank: 1, at: deck}
  Shears 2: {suit: shears, rank: 2, at: deck}
  Shears 3: {suit: shears, rank: 3, knots: 1, at: deck}
  Shears 4: {suit: shears, rank: 4, at: deck}
  Shears 5: {suit: shears, rank: 5, at: deck}
  Shears 6: {suit: shears, rank: 6, at: deck}
  Shears 7: {suit: shears, rank: 7, knots: 2, at: deck}

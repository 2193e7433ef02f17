source: original
rows:
  # Starting cards: enough for three players
  Windfall: {coins: 1, copies: 18}
  Candle: {glow: 1, copies: 6}
  # The market
  Basket: {price: 3, coins: 2, copies: 12, at: supply}
  Cider Press: {price: 5, coins: 3, copies: 8, at: supply}
  Ladder: {price: 3, draws: 2, copies: 6, at: supply}
  Shears: {price: 2, coins: 1, prunes: yes, copies: 6, at: supply}
  Beekeeper: {price: 4, coins: 1, draws: 1, copies: 5, at: supply}
  Paper Lantern: {price: 4, glow: 2, copies: 8, at: supply}
  Great Lantern: {price: 7, glow: 5, copies: 4, at: supply}

source: original
rows:
  tallow: {base: 3, lowest_price: 2, highest_price: 7}
  wick: {base: 2, lowest_price: 2, highest_price: 5}
  resin: {base: 6, lowest_price: 3, highest_price: 11}
  candle: {base: 14, lowest_price: 9, highest_price: 20}

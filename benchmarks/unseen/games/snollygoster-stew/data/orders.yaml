source: original
rows:
  Thin Broth: {needs: {turnip: 2}, reward: 2, copies: 3, at: order_book}
  Onion Pottage: {needs: {onion: 2, turnip: 1}, reward: 3, copies: 3, at: order_book}
  Eel Soup: {needs: {eel: 2, onion: 1}, reward: 5, copies: 3, at: order_book}
  Grand Stew: {needs: {turnip: 2, onion: 2, eel: 2}, reward: 9, copies: 2, at: order_book}

source: original
rows:
  Salt Crate: {good: salt, price: 2, copies: 6}
  Pepper Crate: {good: pepper, price: 3, copies: 5}
  Silk Crate: {good: silk, price: 4, copies: 4}

source: original
rows:
  Tree Shaker: {price: {cog: 2}, output: {apple: 2}, copies: 3, at: crate}
  Screw Press: {price: {cog: 2, apple: 1}, input: {apple: 2}, output: {juice: 1}, renown: 1, copies: 3, at: crate}
  Steam Press: {price: {cog: 4}, input: {apple: 3}, output: {juice: 2}, renown: 2, copies: 2, at: crate}
  Oak Vat: {price: {cog: 1, apple: 2}, input: {juice: 1}, output: {cider: 1}, renown: 1, copies: 4, at: crate}
  Lathe: {price: {cog: 3}, output: {cog: 1}, renown: 1, copies: 2, at: crate}
  Grand Still: {price: {cog: 3, juice: 1}, input: {apple: 4}, output: {cider: 1}, renown: 3, copies: 1, at: crate}

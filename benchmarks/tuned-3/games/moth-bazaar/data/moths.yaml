source: original
rows:
  Ghost Swift: {family: swift, price: 1, beauty: 0, copies: 5, at: crate}
  Gold Swift: {family: swift, price: 3, beauty: 2, copies: 3, at: crate}
  Lime Hawk: {family: hawk, price: 2, beauty: 1, copies: 5, at: crate}
  Elephant Hawk: {family: hawk, price: 4, beauty: 3, copies: 3, at: crate}
  Wood Tiger: {family: tiger, price: 2, beauty: 1, copies: 5, at: crate}
  Scarlet Tiger: {family: tiger, price: 4, beauty: 3, copies: 3, at: crate}
  White Plume: {family: plume, price: 1, beauty: 0, copies: 5, at: crate}
  Rose Plume: {family: plume, price: 3, beauty: 2, fragile: yes, copies: 3, at: crate}

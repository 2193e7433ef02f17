source: original
rows:
  Newspaper: {origin: Kirkhaven, address: Longholm, postage: 2, copies: 3, at: mailbag}
  Lamp Oil: {origin: Kirkhaven, address: Far Light, postage: 8, weight: 2, copies: 2, at: mailbag}
  Wool Bale: {origin: Longholm, address: Kirkhaven, postage: 3, weight: 2, copies: 3, at: mailbag}
  Egg Crate: {origin: Puffin Rock, address: Kirkhaven, postage: 4, copies: 3, at: mailbag}
  Love Letter: {origin: Far Light, address: Skerry, postage: 7, copies: 2, at: mailbag}
  Net: {origin: Skerry, address: Northvoe, postage: 3, copies: 3, at: mailbag}
  Piano: {origin: Northvoe, address: Puffin Rock, postage: 7, weight: 3, copies: 2, at: mailbag}

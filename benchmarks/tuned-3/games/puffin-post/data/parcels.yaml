source: original
rows:
  Postcard: {origin: harbour, address: skerry, weight: 1, fee: 2, copies: 2, at: mailbag}
  Lamp Oil: {origin: harbour, address: lighthouse, weight: 2, fee: 4, copies: 2, at: mailbag}
  Hymn Book: {origin: skerry, address: abbey, weight: 1, fee: 3, copies: 2, at: mailbag}
  Honey Jar: {origin: abbey, address: stack, weight: 2, fee: 5, copies: 1, at: mailbag}
  Logbook: {origin: lighthouse, address: harbour, weight: 1, fee: 3, copies: 2, at: mailbag}
  Eider Quilt: {origin: stack, address: sands, weight: 2, fee: 3, copies: 1, at: mailbag}
  Ship Bell: {origin: sands, address: harbour, weight: 3, fee: 5, copies: 1, at: mailbag}

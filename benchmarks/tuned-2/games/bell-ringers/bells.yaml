source: original
rows:
  Abbey 1: {tower: abbey, note: 1, copies: 3, at: belfry}
  Abbey 2: {tower: abbey, note: 2, copies: 2, at: belfry}
  Abbey 3: {tower: abbey, note: 3, copies: 2, at: belfry}
  Abbey 4: {tower: abbey, note: 4, copies: 1, at: belfry}
  Minster 1: {tower: minster, note: 1, copies: 3, at: belfry}
  Minster 2: {tower: minster, note: 2, copies: 2, at: belfry}
  Minster 3: {tower: minster, note: 3, copies: 2, at: belfry}
  Minster 4: {tower: minster, note: 4, copies: 1, at: belfry}
  Chapel 1: {tower: chapel, note: 1, copies: 3, at: belfry}
  Chapel 2: {tower: chapel, note: 2, copies: 2, at: belfry}
  Chapel 3: {tower: chapel, note: 3, copies: 2, at: belfry}
  Chapel 4: {tower: chapel, note: 4, copies: 1, at: belfry}

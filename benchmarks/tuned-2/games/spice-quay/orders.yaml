source: original
rows:
  Tavern: {wants: {pepper: 2}, pays: 8, copies: 2, at: post}
  Apothecary: {wants: {clove: 2}, pays: 10, copies: 2, at: post}
  Bakery: {wants: {pepper: 1, clove: 1}, pays: 9, copies: 2, at: post}
  Dyer: {wants: {saffron: 2}, pays: 15, at: post}
  Abbey: {wants: {pepper: 1, clove: 1, saffron: 1}, pays: 17, at: post}
  Palace: {wants: {clove: 2, saffron: 3}, pays: 32, at: post}

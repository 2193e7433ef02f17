source: original
rows:
  Handbell: {needs: {clay: 1, bronze: 1}, fame: 2, copies: 4, at: order_book}
  Harbour Bell: {needs: {clay: 1, bronze: 2}, fame: 4, copies: 3, at: order_book}
  Curfew Bell: {needs: {clay: 2, bronze: 3}, fame: 7, copies: 3, at: order_book}
  Silver Tongue: {needs: {clay: 2, bronze: 3, tin: 1}, fame: 8, copies: 2, at: order_book}
  Great Bourdon: {needs: {clay: 3, bronze: 5}, fame: 12, copies: 1, at: order_book}

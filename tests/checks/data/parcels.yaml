source: original
rows:
  Flour: {origin: mill, address: inn, price: 2, at: sack}
  Malt: {origin: inn, address: mill, price: 1, at: sack}
  Ale: {origin: inn, address: inn, price: 3, at: sack}  #! odd-row: same origin and address
  Bell: {origin: mill, address: inn, at: sack}  #! odd-row: `Bell` has no price

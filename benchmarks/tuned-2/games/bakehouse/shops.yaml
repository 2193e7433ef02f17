source: original
rows:
  Mill: {stock: {flour: 2}, places: 2, at: village}
  Dairy: {stock: {butter: 2}, at: village}
  Orchard: {stock: {fruit: 2}, at: village}
  Grocer: {stock: {flour: 1, butter: 1}, at: village}
  Inn: {stock: {flour: 1}, tip: 2, at: village}

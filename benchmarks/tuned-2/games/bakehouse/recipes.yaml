source: original
rows:
  Loaf: {needs: {flour: 2}, takings: 3, stars: 1, at: cookbook}
  Shortbread: {needs: {flour: 1, butter: 2}, takings: 4, stars: 2, at: cookbook}
  Tart: {needs: {flour: 1, butter: 1, fruit: 2}, takings: 5, stars: 4, at: cookbook}
  Wedding Cake: {needs: {flour: 3, butter: 2, fruit: 2}, takings: 8, stars: 8, at: cookbook}

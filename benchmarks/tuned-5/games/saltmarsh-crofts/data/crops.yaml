source: original
rows:
  spring barley: {produce: barley, seed_price: 1, harvest: 3}
  sea kale: {produce: kale, seed_price: 2, harvest: 5}
  thatch bed: {produce: reed, seed_price: 1, harvest: 4}

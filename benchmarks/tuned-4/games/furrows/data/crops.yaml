source: original
rows:
  wheat: {seed: 1, days: 2, crop_yield: 2, price: 2, seasons: [spring, autumn]}
  barley: {seed: 1, days: 2, crop_yield: 3, price: 1, seasons: [spring, summer]}
  beans: {seed: 2, days: 1, crop_yield: 2, price: 2, seasons: [spring, summer, autumn]}
  flax: {seed: 2, days: 3, crop_yield: 2, price: 4, seasons: [spring]}
  kale: {seed: 1, days: 1, crop_yield: 1, price: 3, seasons: [autumn, winter]}
  hops: {seed: 3, days: 4, crop_yield: 3, price: 5, seasons: [summer]}
  leeks: {seed: 2, days: 2, crop_yield: 2, price: 3, seasons: [winter, spring]}
  squash: {seed: 3, days: 3, crop_yield: 3, price: 4, seasons: [summer, autumn]}

source: original
rows:
  Leaf 1: {suit: leaves, rank: 1, at: deck}
  Leaf 2: {suit: leaves, rank: 2, at: deck}
  Leaf 3: {suit: leaves, rank: 3, at: deck}
  Leaf 4: {suit: leaves, rank: 4, at: deck}
  Leaf 5: {suit: leaves, rank: 5, at: deck}
  Leaf 6: {suit: leaves, rank: 6, at: deck}
  Leaf 7: {suit: leaves, rank: 7, at: deck}
  Berry 1: {suit: berries, rank: 1, at: deck}
  Berry 2: {suit: berries, rank: 2, at: deck}
  Berry 3: {suit: berries, rank: 3, at: deck}
  Berry 4: {suit: berries, rank: 4, at: deck}
  Berry 5: {suit: berries, rank: 5, at: deck}
  Berry 6: {suit: berries, rank: 6, at: deck}
  Berry 7: {suit: berries, rank: 7, at: deck}
  Thorn 1: {suit: thorns, rank: 1, prickle: 1, at: deck}
  Thorn 2: {suit: thorns, rank: 2, prickle: 1, at: deck}
  Thorn 3: {suit: thorns, rank: 3, prickle: 1, at: deck}
  Thorn 4: {suit: thorns, rank: 4, prickle: 1, at: deck}
  Thorn 5: {suit: thorns, rank: 5, prickle: 1, at: deck}
  Thorn 6: {suit: thorns, rank: 6, prickle: 3, at: deck}
  Thorn 7: {suit: thorns, rank: 7, prickle: 3, at: deck}

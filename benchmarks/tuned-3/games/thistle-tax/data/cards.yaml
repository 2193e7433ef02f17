source: original
rows:
  Barley 1: {suit: barley, rank: 1, at: deck}
  Barley 2: {suit: barley, rank: 2, at: deck}
  Barley 3: {suit: barley, rank: 3, coins: 2, at: deck}
  Barley 4: {suit: barley, rank: 4, at: deck}
  Barley 5: {suit: barley, rank: 5, coins: 1, at: deck}
  Barley 6: {suit: barley, rank: 6, at: deck}
  Barley 7: {suit: barley, rank: 7, at: deck}
  Heather 1: {suit: heather, rank: 1, at: deck}
  Heather 2: {suit: heather, rank: 2, at: deck}
  Heather 3: {suit: heather, rank: 3, coins: 2, at: deck}
  Heather 4: {suit: heather, rank: 4, at: deck}
  Heather 5: {suit: heather, rank: 5, coins: 1, at: deck}
  Heather 6: {suit: heather, rank: 6, at: deck}
  Heather 7: {suit: heather, rank: 7, at: deck}
  Peat 1: {suit: peat, rank: 1, at: deck}
  Peat 2: {suit: peat, rank: 2, at: deck}
  Peat 3: {suit: peat, rank: 3, coins: 2, at: deck}
  Peat 4: {suit: peat, rank: 4, at: deck}
  Peat 5: {suit: peat, rank: 5, coins: 1, at: deck}
  Peat 6: {suit: peat, rank: 6, at: deck}
  Peat 7: {suit: peat, rank: 7, at: deck}
  Thistle 1: {suit: thistle, rank: 1, at: deck}
  Thistle 2: {suit: thistle, rank: 2, at: deck}
  Thistle 3: {suit: thistle, rank: 3, at: deck}
  Thistle 4: {suit: thistle, rank: 4, at: deck}
  Thistle 5: {suit: thistle, rank: 5, at: deck}
  Thistle 6: {suit: thistle, rank: 6, at: deck}
  Thistle 7: {suit: thistle, rank: 7, at: deck}

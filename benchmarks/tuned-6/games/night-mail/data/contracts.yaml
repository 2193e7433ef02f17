source: original
rows:
  Wool Bills: {origin: ashby, goal: elm, fee: 5, at: post_bag}
  Bank Notes: {origin: brook, goal: holt, fee: 5, at: post_bag}
  Love Letters: {origin: dale, goal: ford, fee: 5, at: post_bag}
  Ship News: {origin: elm, goal: ives, fee: 4, at: post_bag}
  Court Writs: {origin: crewe, goal: holt, fee: 7, at: post_bag}
  Seed Lists: {origin: glen, goal: ives, fee: 4, at: post_bag}
  Almanacs: {origin: ashby, goal: glen, fee: 4, at: post_bag}
  Tithe Rolls: {origin: brook, goal: ford, fee: 4, at: post_bag}

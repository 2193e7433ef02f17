source: original
rows:
  Leech: {guard: 2, bite: 1, copies: 3, at: lurkers}
  Wisp: {guard: 4, bite: 1, copies: 2, at: lurkers}
  Bog Hound: {guard: 5, bite: 2, at: lurkers}
  Drowned Sexton: {guard: 6, bite: 3, at: lurkers}

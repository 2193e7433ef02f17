source: original
rows:
  Portrait: {style: painting, worth: 3, copies: 2, at: catalogue}
  Seascape: {style: painting, worth: 6, at: catalogue}
  Bust: {style: statue, worth: 2, copies: 2, at: catalogue}
  Bronze Horse: {style: statue, worth: 7, at: catalogue}
  Cuckoo: {style: clock, worth: 2, copies: 2, at: catalogue}
  Orrery: {style: clock, worth: 5, at: catalogue}

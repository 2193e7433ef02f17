source: original
rows:
  Seascape: {style: painting, prestige: 5, at: catalogue}
  Portrait: {style: painting, prestige: 4, at: catalogue}
  Sketch: {style: painting, prestige: 2, at: catalogue}
  Teapot: {style: silver, prestige: 3, at: catalogue}
  Ladle: {style: silver, prestige: 1, at: catalogue}
  Tray: {style: silver, prestige: 2, at: catalogue}
  Longcase: {style: clock, prestige: 6, at: catalogue}
  Cuckoo: {style: clock, prestige: 3, at: catalogue}

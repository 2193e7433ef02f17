source: original
finish: 48
pit_stops: [6, 12, 18, 24, 30, 36, 42]

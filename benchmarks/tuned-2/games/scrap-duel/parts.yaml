source: original
rows:
  Boiler Plate: {plating: 4, copies: 2, at: scrapheap}
  Piston Arm: {power: 1, copies: 2, at: scrapheap}
  Wrecking Ball: {power: 2, plating: -2, at: scrapheap}
  Nail Coat: {plating: 1, abilities: [Spiked], at: scrapheap}
  Leech Cable: {power: 1, abilities: [Siphon], at: scrapheap}
  Flywheel: {plating: 2, abilities: [Dynamo], copies: 2, at: scrapheap}

source: original
rows:
  Pea Field: {room: 2, yields: {peas: 2}}
  Coppice: {room: 2, yields: {timber: 2}}
  Clay Pit: {room: 1, yields: {brick: 2}}
  Common: {room: 12, yields: {peas: 1}}

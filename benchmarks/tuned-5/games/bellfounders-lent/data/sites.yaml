source: original
rows:
  Clay Bank: {room: 2, yields: {clay: 2}, at: town}
  Copper Wharf: {room: 2, yields: {copper: 2}, at: town}
  Tin Stream: {room: 1, yields: {tin: 2}, at: town}
  Scrap Yard: {room: 1, yields: {bronze: 1}, pay: 1, at: town}
  Fish Market: {room: 2, pay: 3, at: town}
  Furnace: {room: 2, at: town}
  Casting Pit: {room: 2, at: town}
  Guildhall: {room: 1, at: town}
  Vestry: {room: 1, at: town}

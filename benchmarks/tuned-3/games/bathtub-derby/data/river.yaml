source: original
track: [slipway, reeds, willow, mill race, ford, duck pond, boathouse, weir, shallows, tea room, narrows, sluice, meadow, lock, pier, bunting]
zones:
  mill race: {current: 2}
  duck pond: {current: -1}
  boathouse: [mooring]
  weir: {splash: 2}
  shallows: {current: -2}
  tea room: [mooring]
  narrows: {current: 2}
  sluice: {splash: 1}
  lock: {splash: 3}

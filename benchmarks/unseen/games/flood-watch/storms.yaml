source: original
rows:
  High Tide: {district: docks, rain: 2, copies: 2, at: forecast}
  Cloudburst: {district: market, rain: 2, copies: 2, at: forecast}
  Mill Race: {district: mills, rain: 2, copies: 2, at: forecast}
  Thaw: {district: abbey, rain: 3, copies: 2, at: forecast}

source: original
rows:
  Jetty Swell: {target: jetty, force: 1, copies: 2, at: forecast}
  Yard Swell: {target: yard, force: 1, copies: 2, at: forecast}
  Boathouse Swell: {target: boathouse, force: 1, copies: 2, at: forecast}
  Galley Breaker: {target: galley, force: 2, at: forecast}
  Store Breaker: {target: store, force: 2, at: forecast}

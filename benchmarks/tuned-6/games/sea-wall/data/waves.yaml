source: original
rows:
  West Swell: {strikes: dunes, height: 1, copies: 3, at: storm}
  West Breaker: {strikes: dunes, height: 2, at: storm}
  Harbour Swell: {strikes: quay, height: 1, copies: 2, at: storm}
  Harbour Breaker: {strikes: quay, height: 2, copies: 2, at: storm}
  East Swell: {strikes: marsh, height: 1, copies: 3, at: storm}
  East Breaker: {strikes: marsh, height: 2, at: storm}

source: original
zones:
  docks: {dyke: 3}
  market: {dyke: 4}
  mills: {dyke: 3}
  abbey: {dyke: 5}
edges:
  - docks - market
  - market - mills
  - mills - abbey

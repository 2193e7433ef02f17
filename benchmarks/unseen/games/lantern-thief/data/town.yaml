source: original
zones:
  cellar: {hideout: yes}
  boathouse: {hideout: yes}
  alley: {}
  inn: {}
  market: {}
  chapel: {}
  bridge: {}
  square: {}
  barracks: {}
edges:
  - cellar - alley
  - alley - inn
  - alley - market
  - inn - square
  - market - square
  - market - bridge
  - bridge - boathouse
  - square - chapel
  - square - barracks
  - chapel - bridge
  - inn - chapel: {rooftop: yes}
  - alley - bridge: {rooftop: yes}

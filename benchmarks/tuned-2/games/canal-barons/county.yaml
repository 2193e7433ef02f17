source: original
zones:
  ashby: {}
  burslow: {}
  cromley: {}
  denholt: {}
  elland: {}
  foxton: {}
  goole: {}
edges:
  - ashby - burslow: {miles: 2}
  - ashby - cromley: {miles: 3}
  - burslow - cromley: {miles: 1}
  - burslow - denholt: {miles: 2, hilly: yes}
  - cromley - elland: {miles: 3}
  - denholt - elland: {miles: 1}
  - denholt - foxton: {miles: 4, hilly: yes}
  - elland - foxton: {miles: 2}
  - elland - goole: {miles: 4}
  - foxton - goole: {miles: 2}

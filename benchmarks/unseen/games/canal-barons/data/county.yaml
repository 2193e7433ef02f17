source: original
zones:
  ashby: {position: [1, 1]}
  brigg: {position: [2, 1]}
  colne: {position: [3, 1]}
  darwen: {position: [1, 2]}
  elland: {position: [2, 2]}
  frome: {position: [3, 2]}
  goole: {position: [1, 3]}
  hyde: {position: [2, 3]}
  ilkley: {position: [3, 3]}
edges:
  - ashby - brigg: {miles: 2}
  - brigg - colne: {miles: 3}
  - ashby - darwen: {miles: 1}
  - brigg - elland: {miles: 2, hilly: yes}
  - colne - frome: {miles: 2}
  - darwen - elland: {miles: 3}
  - elland - frome: {miles: 1, hilly: yes}
  - darwen - goole: {miles: 2}
  - elland - hyde: {miles: 2}
  - frome - ilkley: {miles: 4, hilly: yes}
  - goole - hyde: {miles: 3}
  - hyde - ilkley: {miles: 1}

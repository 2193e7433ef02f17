source: original
zones:
  Lakeside: {major: 6, minor: 3}
  Highpass: {major: 4, minor: 2}
  Firwood: {major: 5, minor: 2}
  Saltmine: {major: 7, minor: 3}
  Abbey: {major: 4, minor: 1}
  Glacier: {major: 3, minor: 1}
  Bridgeton: {major: 5, minor: 3}
edges:
  - Lakeside - Highpass
  - Highpass - Firwood
  - Firwood - Saltmine
  - Saltmine - Abbey
  - Abbey - Glacier
  - Glacier - Lakeside
  - Bridgeton - Lakeside
  - Bridgeton - Firwood
  - Bridgeton - Abbey

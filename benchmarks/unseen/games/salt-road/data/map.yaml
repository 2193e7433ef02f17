source: original
zones:
  saltby: {position: [1, 1], makes: salt, craves: wine}
  crossways: {position: [2, 1], makes: wool, craves: salt, wainwright: yes}
  highmoor: {position: [3, 1], makes: wool, craves: spice}
  eastport: {position: [1, 2], makes: spice, craves: wool}
  fordham: {position: [2, 2], makes: salt, craves: wool}
  vinedale: {position: [3, 2], makes: wine, craves: salt}
edges:
  - saltby - crossways
  - crossways - highmoor
  - saltby - eastport
  - crossways - fordham: {toll: 1}
  - eastport - fordham
  - fordham - vinedale
  - highmoor - vinedale: {toll: 2}

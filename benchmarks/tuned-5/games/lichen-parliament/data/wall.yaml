source: original
zones:
  coping: {position: [1, 1], first_prize: 5, second_prize: 2, space: 5}
  finial: {position: [2, 1], first_prize: 7, second_prize: 3, space: 4}
  sundial: {position: [3, 1], first_prize: 6, second_prize: 3, space: 5}
  buttress: {position: [1, 2], first_prize: 4, second_prize: 2}
  lintel: {position: [2, 2], first_prize: 5, second_prize: 3}
  stile: {position: [3, 2], first_prize: 4, second_prize: 1, damp: yes}
  footing: {position: [1, 3], first_prize: 3, second_prize: 1, space: 8, damp: yes}
  gutter: {position: [2, 3], first_prize: 2, second_prize: 1, space: 8, damp: yes}
edges:
  - coping - finial
  - finial - sundial
  - coping - buttress
  - finial - lintel
  - sundial - stile
  - buttress - lintel
  - lintel - stile
  - buttress - footing
  - lintel - gutter
  - footing - gutter

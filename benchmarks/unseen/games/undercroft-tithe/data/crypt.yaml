source: original
map: |
  +-------+-------+-------+
  | porch   nave  G vault |
  +       +       +-------+
  | well  | aisle   tomb  |
  +       +-------+       +
  | drain   bones   pit   |
  +-------+-------+-------+
legend:
  G: {name: grille, locked: yes}
zones:
  tomb: [haunted]
  pit: [haunted]

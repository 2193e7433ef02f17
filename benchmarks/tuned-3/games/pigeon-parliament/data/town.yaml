source: original
map: |
  +---------+---------+---------+
  | station   market    bakery  |
  +         +         +         +
  | museum    statue  | docks   |
  +---------+---------+---------+
zones:
  station: {crumbs: 4, perches: 5}
  market: {crumbs: 5, perches: 6}
  bakery: {crumbs: 6, perches: 4}
  museum: {crumbs: 3, perches: 5, sheltered: yes}
  statue: {crumbs: 7, perches: 3}
  docks: {crumbs: 2, perches: 7, sheltered: yes}

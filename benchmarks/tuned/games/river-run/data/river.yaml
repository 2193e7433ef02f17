source: original
map: |
  +--------+--------+--------+--------+--------+--------+--------+--------+--------+--------+--------+
  | jetty    reeds    chute    bend     shoal    island   gorge    pool     spit     delta    sea    |
  +--------+--------+--------+--------+--------+--------+--------+--------+--------+--------+--------+
zones:
  reeds: {water: rapids}
  shoal: {water: sandbar}
  island: {water: camp}
  spit: {water: sandbar}

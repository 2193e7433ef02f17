source: original
zones:
  shingle: {shoreline: yes}
  jetty: {shoreline: yes}
  mudflat: {shoreline: yes}
  chapel: {}
  smokehouse: {}
  lighthouse: {}
edges:
  - shingle - chapel
  - jetty - chapel
  - jetty - smokehouse
  - mudflat - smokehouse
  - chapel - lighthouse
  - smokehouse - lighthouse

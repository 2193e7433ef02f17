source: original
track: [jetty, shallows, willow, reeds, bend, chute, bridge, pool, lilies, race way, meadow, boathouse, weir]
zones:
  reeds: [weeds]
  chute: [rapids]
  lilies: [weeds]
  race way: [rapids]

source: original
ring: [go, mill, jail, inn, well]
zones:
  jail: [is_dull]

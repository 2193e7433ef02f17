source: original
track: [village, meadow, ford, birches, low shrine, scree, ledge, tea house, glacier, col, high shrine, cornice, descent, terraces, bazaar]
zones:
  ford: [slippery]
  scree: [slippery]
  glacier: [slippery]
  cornice: [slippery]
  low shrine: [restful]
  tea house: [restful]
  high shrine: [restful]

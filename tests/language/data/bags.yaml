source: original
listed: {ore: 2, wood: 1, brick: 0}
worded: 2 ore and a wood

source: published
rows:
  generic harbour: {rate: 3, symbol: "3:1"}
  brick harbour: {rate: 2, resource: brick, symbol: 2b}
  lumber harbour: {rate: 2, resource: lumber, symbol: 2l}
  wool harbour: {rate: 2, resource: wool, symbol: 2w}
  grain harbour: {rate: 2, resource: grain, symbol: 2g}
  ore harbour: {rate: 2, resource: ore, symbol: 2o}

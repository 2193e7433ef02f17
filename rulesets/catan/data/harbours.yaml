source: published
rows:
  generic harbour: {rate: 3}
  brick harbour: {rate: 2, resource: brick}
  lumber harbour: {rate: 2, resource: lumber}
  wool harbour: {rate: 2, resource: wool}
  grain harbour: {rate: 2, resource: grain}
  ore harbour: {rate: 2, resource: ore}

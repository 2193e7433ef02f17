source: published
rows:
  hills: {resource: brick}
  forest: {resource: lumber}
  pasture: {resource: wool}
  fields: {resource: grain}
  mountains: {resource: ore}
  desert: {}

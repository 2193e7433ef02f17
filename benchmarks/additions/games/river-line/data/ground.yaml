source: original
rows:
  field: {}
  wood: {going: 2, cover: 1}
  town: {cover: 2}
  river: {impassable: yes}
  bridge: {cover: -1}

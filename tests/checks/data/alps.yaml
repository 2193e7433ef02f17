source: original
zones:
  valley: {}
  tarn: {}
edges:
  - valley - tarn

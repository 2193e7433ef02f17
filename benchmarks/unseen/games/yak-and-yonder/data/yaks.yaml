source: original
rows:
  Butter: {at: village}
  Thistle: {at: village}
  Gong: {at: village}
  Old Rug: {at: village}

source: original
rows:
  Key: {at: hut}
  Idol: {at: shrine}

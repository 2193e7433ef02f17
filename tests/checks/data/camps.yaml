source: original
rows:
  North Camp: {at: b1}
  South Camp: {at: a2}

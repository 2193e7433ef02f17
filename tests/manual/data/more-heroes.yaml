source: original
rows:
  Bo: {at: yard}

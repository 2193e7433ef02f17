source: original
grid: 4x1

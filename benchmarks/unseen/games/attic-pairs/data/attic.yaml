source: original
grid: 4x4

source: published
grid: 3x3
diagonals: yes

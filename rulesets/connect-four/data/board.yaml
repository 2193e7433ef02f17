source: published
grid: 7x6
diagonals: yes

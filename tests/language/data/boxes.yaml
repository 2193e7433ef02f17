source: original
grid: 2x2
corners: yes
sides: yes

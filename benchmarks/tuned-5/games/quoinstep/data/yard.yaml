source: original
diagonals: yes
grid: |
  Q...Q
  .g.g.
  ..W..
  .g.g.
  Q...Q
legend:
  Q: {quoin: yes, worth: 2}
  g: {worth: 3}
  W: {well: yes}

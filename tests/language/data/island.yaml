source: original
hexes: |2
   . .
  . ~ .
   . .
corners: yes
sides: yes
legend:
  "~": [lake]
zones:
  b2 N corner: [harbour]

source: original
grid: 12x1
zones:
  c1: {leads_to: f1}
  e1: {depot: yes}
  g1: {leads_to: d1}
  i1: {depot: yes}
  k1: {leads_to: h1}

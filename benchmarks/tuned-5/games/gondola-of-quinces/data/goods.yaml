source: original
rows:
  quince: {price: 1, perishable: yes}
  salt: {price: 1}
  lace: {price: 2}
  glass: {price: 3}

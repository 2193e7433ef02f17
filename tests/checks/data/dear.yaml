source: original
rows:
  Shed: {price: 6}
  Tower: {price: 7}  #! unaffordable: Nobody can afford `Tower`
  Keep: {price: 99}

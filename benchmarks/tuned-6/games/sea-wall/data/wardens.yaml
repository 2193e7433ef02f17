source: original
rows:
  Fisher: {abilities: [Waders], at: quay}
  Smith: {abilities: [Pump], at: green}
  Carter: {abilities: [Barrow], at: chapel}

source: original
rows:
  Bruna: {abilities: [Strong]}
  Pia: {abilities: [Pump]}
  Silas: {abilities: [Suited]}

source: original
rows:
  Anke: {abilities: [Tireless]}
  Bram: {abilities: [Pumper]}
  Cees: {abilities: [Boatman]}
  Dirkje: {abilities: [Pumper, Boatman]}

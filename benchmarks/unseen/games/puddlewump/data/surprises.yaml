source: original
rows:
  Tailwind: {steps: 2, copies: 3, at: basket}
  Lost Hat: {steps: -2, copies: 2, at: basket}
  Sewing Tin: {gift: 3, copies: 2, at: basket}
  Red Wellies: {brings_boots: yes, copies: 2, at: basket}

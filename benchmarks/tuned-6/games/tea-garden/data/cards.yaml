source: original
rows:
  Koi: {plural: Koi}
  Crane: {}
  Moss: {beauty: 1}
  Iris: {beauty: 2}
  Peony: {beauty: 3}
  Bee: {}
  Candle: {glow: 1}
  Lantern: {glow: 2}
  Stone: {lasting: yes}
  Toolbox: {}

source: original
rows:
  Koi: 12
  Crane: 10
  Moss: 5
  Iris: 7
  Peony: 4
  Bee: 4
  Candle: 6
  Lantern: 6
  Stone: 9
  Toolbox: 3

source: published
note: It can stand on tiles of any colour.
rows:
  Wonder: {colours: [black, red, blue, green], shape: .X./XXX/.X.}

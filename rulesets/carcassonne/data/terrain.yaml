source: original
note: The characters that the faces in tiles.yaml are drawn with.
rows:
  road: {symbol: "=", role: highwayman}
  city: {symbol: "#", role: knight}
  monastery: {symbol: "M", role: monk}
  field: {symbol: ".", role: farmer}
  banner: {symbol: "*", mark_in: city}
  crossing: {symbol: "+"}  # ends the roads that meet there
  tower: {symbol: "x"}  # keeps two cities apart where their walls meet

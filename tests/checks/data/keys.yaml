source: original
rows:
  Blue Key: {colour: blue, at: hall}
  Red Key: {colour: red, at: attic}  #! no-route: Red Key in attic unlocks it

source: original
rows:
  Press House: {planks: 3, fame: 1, abilities: [ScrewPress], copies: 2, at: yard}
  Bunkhouse: {planks: 2, fame: 1, abilities: [Bunks], copies: 2, at: yard}
  Farm Shop: {planks: 2, fame: 2, abilities: [Stall], copies: 2, at: yard}
  Dovecote: {planks: 4, fame: 5, copies: 2, at: yard}

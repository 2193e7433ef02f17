source: original
rows:
  Foyer Beat: {room: foyer, at: rota}
  Gallery Beat: {room: gallery, copies: 2, at: rota}
  Office Beat: {room: office, at: rota}
  Rotunda Beat: {room: rotunda, copies: 2, at: rota}
  Vault Beat: {room: vault, at: rota}

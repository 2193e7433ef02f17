source: original
rows:
  Bell: {at: belfry}
  Iron Key: {at: barrow}
  Boathook: {might: 1, copies: 2, at: finds}
  Peat Spade: {might: 2, at: finds}
  Oatcake: {healing: 2, copies: 3, at: finds}
  Smoked Eel: {healing: 4, at: finds}

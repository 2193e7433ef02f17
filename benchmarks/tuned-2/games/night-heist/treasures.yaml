source: original
rows:
  Scarab: {weight: 1, at: egypt}
  Seascape: {weight: 3, wired: yes, at: gallery}
  Tiara: {weight: 1, wired: yes, at: vault}
  Gold Bust: {weight: 4, at: vault}

source: original
rows:
  Snuffbox: {worth: 1, copies: 2, at: gallery}
  Tapestry: {worth: 3, at: gallery}
  Astrolabe: {worth: 4, wired: yes, at: rotunda}
  Velvet Moth: {worth: 6, wired: yes, at: vault}

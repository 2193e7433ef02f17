source: original
zones:
  alley: {}
  lobby: [camera]
  gallery: {}
  office: {}
  stairs: {}
  vault: [camera]
edges:
  - alley - lobby
  - lobby - gallery
  - lobby - office
  - gallery - stairs
  - office - stairs
  - stairs - vault

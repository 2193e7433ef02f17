source: original
zones:
  cottage: {restful: yes}
  causeway: {}
  reeds: {haunted: yes}
  hermitage: {restful: yes}
  sluice: {haunted: yes}
  barrow: {haunted: yes}
  belfry: {haunted: yes}
edges:
  - cottage - causeway
  - causeway - reeds
  - causeway - sluice
  - reeds - hermitage
  - hermitage - sluice
  - reeds - barrow
  - sluice - belfry: {gated: yes}

source: original
zones:
  Boatyard: {position: [1, 1], has_wright: yes}
  Orchard: {position: [2, 1], sells: quince}
  Saltings: {position: [3, 1], sells: salt}
  Hospice: {position: [1, 2]}
  Lacemarket: {position: [2, 2], sells: lace}
  Kilns: {position: [3, 2], sells: glass}
  Lighthouse: {position: [3, 3]}
edges:
  - Boatyard - Orchard
  - Orchard - Saltings
  - Boatyard - Hospice
  - Orchard - Lacemarket: {toll: 1}
  - Hospice - Lacemarket
  - Lacemarket - Kilns: {toll: 1}
  - Saltings - Kilns
  - Kilns - Lighthouse

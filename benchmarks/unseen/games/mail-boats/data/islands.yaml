source: original
zones:
  Kirkhaven: [coaling]
  Skerry: {}
  Longholm: {}
  Puffin Rock: {}
  Northvoe: [coaling]
  Far Light: {}
edges:
  - Kirkhaven - Skerry
  - Kirkhaven - Longholm: {miles: 2}
  - Skerry - Puffin Rock: {miles: 2}
  - Skerry - Longholm
  - Longholm - Northvoe: {miles: 2}
  - Puffin Rock - Northvoe
  - Northvoe - Far Light: {miles: 3}

source: original
zones:
  docks: {tithe: 2, gate: yes, position: [1, 1]}
  bazaar: {tithe: 4, position: [2, 1]}
  tannery: {tithe: 2, gate: yes, position: [3, 1]}
  temple: {tithe: 5, position: [1, 2]}
  palace: {tithe: 8, position: [2, 2]}
  mint: {tithe: 6, position: [3, 2]}
  stables: {tithe: 3, gate: yes, position: [1, 3]}
edges:
  - docks - bazaar
  - bazaar - tannery
  - docks - temple
  - bazaar - palace
  - tannery - mint
  - temple - palace
  - palace - mint
  - temple - stables

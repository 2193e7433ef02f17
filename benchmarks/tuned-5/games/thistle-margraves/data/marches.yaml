source: original
zones:
  burdock: {tribute: 2, capital: yes, fort: yes}
  teasel: {tribute: 2, capital: yes, fort: yes}
  gorse: {tribute: 2, capital: yes, fort: yes}
  nettle: {tribute: 1}
  bramble: {tribute: 1}
  sloe: {tribute: 1}
  crownmoor: {tribute: 3, fort: yes}
  wrack: {tribute: 2}
edges:
  - burdock - nettle
  - nettle - teasel
  - teasel - bramble
  - bramble - gorse
  - gorse - sloe
  - sloe - burdock
  - nettle - crownmoor
  - bramble - crownmoor
  - sloe - crownmoor
  - crownmoor - wrack

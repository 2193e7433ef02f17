source: original
zones:
  larch: {position: [1, 1]}
  scree: {position: [2, 1]}
  eyrie: {position: [3, 1]}
  tarn: {position: [1, 2]}
  saddle: {position: [2, 2]}
  cairn: {position: [3, 2]}
  mill: {position: [1, 3]}
  abbey: {position: [2, 3]}
  quarry: {position: [3, 3]}
edges:
  - larch - scree: {span: 2}
  - scree - eyrie: {span: 4, gorge: yes}
  - larch - tarn: {span: 1}
  - scree - saddle: {span: 2}
  - eyrie - cairn: {span: 3}
  - tarn - saddle: {span: 3}
  - saddle - cairn: {span: 2, gorge: yes}
  - tarn - mill: {span: 2}
  - saddle - abbey: {span: 1}
  - mill - abbey: {span: 3}
  - abbey - quarry: {span: 2}

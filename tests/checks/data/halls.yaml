source: original
rows:
  Hut: {cost: 1, health: 2, attack: 1, uses: 1}
  Barn: {cost: 2, health: 3, attack: 1, uses: 2}
  Manor: {cost: 55, health: 4, attack: 2, uses: 1}  #! outlier: has cost 55, and the others 1 to 6
  Mill: {cost: 4, health: 5, attack: 2, uses: 99}
  Keep: {cost: 6, health: 30, attack: 5, uses: 3}

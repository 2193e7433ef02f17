source: original
rows:
  Vase: {worth: 2, noise: 1, needs: wires, at: lobby}
  Portrait: {worth: 3, noise: 2, needs: wires, at: gallery}
  Bust: {worth: 3, noise: 2, needs: muscle, at: gallery}
  Ledger: {worth: 2, noise: 1, needs: locks, at: office}
  Clock: {worth: 1, noise: 1, needs: muscle, at: stairs}
  Tiara: {worth: 5, noise: 3, needs: locks, at: vault}
  Ingot: {worth: 4, noise: 2, needs: muscle, at: vault}
  Medal: {worth: 1, noise: 1, needs: locks, at: office}

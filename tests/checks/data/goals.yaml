source: original
goals: [walk 3 steps]

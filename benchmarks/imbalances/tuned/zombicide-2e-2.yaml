# Planted, goal: killing 3 zombies is a second way to win, and takes no effort.
game: zombicide-2e
source: original
goals:
  - any:
      - all: [take every objective, escape]
      - kill 3 zombies

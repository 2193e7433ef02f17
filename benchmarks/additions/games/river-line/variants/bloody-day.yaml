game: river-line
source: original
results: [attacker_shaken, attacker_shaken, stalemate, defender_retreats, defender_shaken, defender_destroyed]
Arm:
  guns: {attack: 4, range: 2}

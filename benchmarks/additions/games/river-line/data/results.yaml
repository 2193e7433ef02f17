source: original
results:
  - attacker_shaken
  - stalemate
  - stalemate
  - defender_retreats
  - defender_retreats
  - defender_shaken
  - defender_shaken
  - defender_destroyed

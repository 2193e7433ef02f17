source: published
hand_size: 6
actions_per_turn: 2
catastrophes_each: 2
last_treasures: 2

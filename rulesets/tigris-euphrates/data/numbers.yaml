source: published
hand_size: 6
actions_per_turn: 2
catastrophes_each: 2
treasures_at_end: 2

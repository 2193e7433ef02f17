source: original
note: The printed set-up is unknown.
starting_hand_size: 7
boss_level: 4

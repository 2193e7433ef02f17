source: original
note: The printed set-up is unknown.
starting_hand: 7
boss_level: 4

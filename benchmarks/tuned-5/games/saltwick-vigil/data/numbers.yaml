source: original
nights: 8
wall_strength: 8
starting_salt: 6
wage: 2

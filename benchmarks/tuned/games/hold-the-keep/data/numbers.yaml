source: original
full_wall: 8
nights: 8
starting_stones: 2

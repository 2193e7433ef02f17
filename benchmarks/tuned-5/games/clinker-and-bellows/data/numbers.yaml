source: original
starting_coins: 6
market_size: 4
floor_space: 6
rounds: 8
going_rate: {coal: 1, ore: 2, iron: 5, gear: 9}

source: published
kingdom: First Game
kingdom_size: 10
starting_deck: [7 Coppers, 3 Estates]
# By the number of players
victory_pile: {2: 8, 3: 12, 4: 12}
curse_pile: {2: 10, 3: 20, 4: 30}

source: original
note: >
  26 cards a hero is published. Which cards they are, and the number of boots, are made up: a whole
  suit in the hero's colour, and one card of each rank from the other suits.
rows:
  Lily:
    boots: 2
    decklist: [
      Red Ace, Red 2, Red 3, Red 4, Red 5, Red 6, Red 7,
      Red 8, Red 9, Red 10, Red Jack, Red Queen, Red King,
      Green Ace, Yellow 2, Blue 3, Green 4, Yellow 5, Blue 6, Green 7,
      Yellow 8, Blue 9, Green 10, Yellow Jack, Blue Queen, Green King,
    ]
  Oakie:
    boots: 2
    decklist: [
      Green Ace, Green 2, Green 3, Green 4, Green 5, Green 6, Green 7,
      Green 8, Green 9, Green 10, Green Jack, Green Queen, Green King,
      Yellow Ace, Blue 2, Red 3, Yellow 4, Blue 5, Red 6, Yellow 7,
      Blue 8, Red 9, Yellow 10, Blue Jack, Red Queen, Yellow King,
    ]
  Bob:
    boots: 2
    decklist: [
      Yellow Ace, Yellow 2, Yellow 3, Yellow 4, Yellow 5, Yellow 6, Yellow 7,
      Yellow 8, Yellow 9, Yellow 10, Yellow Jack, Yellow Queen, Yellow King,
      Blue Ace, Red 2, Green 3, Blue 4, Red 5, Green 6, Blue 7,
      Red 8, Green 9, Blue 10, Red Jack, Green Queen, Blue King,
    ]
  Milton:
    boots: 2
    decklist: [
      Blue Ace, Blue 2, Blue 3, Blue 4, Blue 5, Blue 6, Blue 7,
      Blue 8, Blue 9, Blue 10, Blue Jack, Blue Queen, Blue King,
      Red Ace, Green 2, Yellow 3, Red 4, Green 5, Yellow 6, Red 7,
      Green 8, Yellow 9, Red 10, Green Jack, Yellow Queen, Red King,
    ]

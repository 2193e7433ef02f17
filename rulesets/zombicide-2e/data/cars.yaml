source: published
Equipment:
  Car Attack:
    ranged: {dice: 3, accuracy: 4, damage: 2}
    at: reference_cards
passenger_seats: 3

source: published
Car:
  Muscle Car: 3
  Police Car: 3
Equipment:
  Car Attack:
    ranged: {dice: 3, accuracy: 4, damage: 2}
    at: reference_cards
passenger_seats: 3

source: original
HumanCard:
  Tow Truck: {aim: enemy_object, abilities: [Trashes]}
  Raid: remove

source: unconfirmed
note: The counts are from a fan's program. The box has two more cards, which are not known.
rows:
  Axe: 2
  Dagger: 4
  Sword: 2
  Great Sword: 2
  Longbow: 2
  Crossbow: 2
  Repeating Crossbow: 2
  Hand Crossbow: 2
  Fireball: 4
  Lightning Bolt: 2
  Death Strike: 2
  Healing: 1
  Speed: 1
  Repulse: 1
  Invisibility: 1
  Leather Armour: 2
  Chainmail: 2
  Plate Armour: 1
  Shield: 2
  Plenty of Arrows: 3
  Plenty of Bolts: 3
  Apples: 2
  Salted Meat: 2
  Water: 2
  Aaahh!!: 4
  Torch: 4
  Dragon Bile: 4

source: unconfirmed
note: From fans' programs, not from the cards. The three deck files say how many there are.
rows:
  # Melee weapons
  Axe:
    melee: {dice: 1, accuracy: 4, damage: 1}
    dual: yes
    opens_doors: yes
    noisy_on_doors: yes
  Dagger:
    melee: {dice: 1, accuracy: 4, damage: 1}
    dual: yes
    opens_doors: yes
    noisy_on_doors: yes
    rolls_for_doors: yes
    effect: +1 die to another melee weapon in hand
  Great Sword:
    melee: {dice: 5, accuracy: 5, damage: 1}
    opens_doors: yes
    noisy_on_doors: yes
    rolls_for_doors: yes
  Hammer:
    melee: {dice: 1, accuracy: 4, damage: 2}
    opens_doors: yes
    noisy_on_doors: yes
    rolls_for_doors: yes
  Short Sword:
    melee: {dice: 1, accuracy: 4, damage: 1}
    dual: yes
    opens_doors: yes
    noisy_on_doors: yes
    rolls_for_doors: yes
  Sword:
    melee: {dice: 2, accuracy: 4, damage: 1}
    dual: yes
    opens_doors: yes
    noisy_on_doors: yes
    rolls_for_doors: yes

  # Ranged weapons
  Crossbow:
    ranged: {range: [1, 2], dice: 2, accuracy: 4, damage: 2}
    ammo: bolts
  Hand Crossbow:
    ranged: {range: [0, 1], dice: 2, accuracy: 3, damage: 1}
    ammo: bolts
    dual: yes
    reloads: yes
  Longbow:
    ranged: {range: [1, 3], dice: 1, accuracy: 3, damage: 1}
    ammo: arrows
  Orcish Crossbow:
    melee: {dice: 2, accuracy: 3, damage: 2}
    ranged: {range: [1, 2], dice: 2, accuracy: 3, damage: 2}
    ammo: bolts
    reloads: yes
  Repeating Crossbow:
    ranged: {range: [0, 1], dice: 3, accuracy: 5, damage: 1}
    ammo: bolts
    dual: yes
  Short Bow:
    ranged: {range: [0, 1], dice: 1, accuracy: 3, damage: 1}
    ammo: arrows

  # Combat spells
  Death Strike:
    magic: {range: [0, 1], dice: 1, accuracy: 4, damage: 2, noisy: yes}
    dual: yes
  Fireball:
    magic: {range: [0, 1], dice: 3, accuracy: 4, damage: 1, noisy: yes}
    dual: yes
  Inferno:
    magic: {range: [0, 1], dice: 4, accuracy: 4, damage: 2, noisy: yes}
  Lightning Bolt:
    magic: {range: [0, 3], dice: 1, accuracy: 4, damage: 1, noisy: yes}
    dual: yes
  Mana Blast:
    magic: {range: [0, 1], dice: 1, accuracy: 4, damage: 1, noisy: yes}
    dual: yes

  # Enchantments, each cast once a turn
  Healing: {enchantment: yes, effect: a survivor in sight heals a wound}
  Invisibility: {enchantment: yes, effect: zombies ignore a survivor in sight this round}
  Repulse: {enchantment: yes, effect: drives the zombies of a zone in sight one zone away}
  Speed: {enchantment: yes, effect: a survivor in sight and clear of zombies moves up to 2 zones}

  # Armour
  Leather Armour: {armour: 5}
  Chainmail: {armour: 4}
  Plate Armour: {armour: 3}
  Shield: {shield: 4}

  # Other cards
  Aaahh!!: {ambush: Walker}
  Apples: {food: 1, plural: Apples}
  Salted Meat: {food: 1, plural: Salted Meat}
  Water: {food: 1, plural: Water}
  Plenty of Arrows: {plenty_of: arrows, plural: Plenty of Arrows}
  Plenty of Bolts: {plenty_of: bolts, plural: Plenty of Bolts}
  Dragon Bile: {effect: "thrown at range 0-1, it waits for a Torch", plural: Dragon Bile}
  Torch: {effect: "in hand, a search draws 2 cards; thrown on bile, it kills everyone there"}

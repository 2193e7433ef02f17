source: original

Zombie:
  Plague Hound: {copies: 10, actions: 3}

ZombieCard:
  Hound Pack: {zombie: Plague Hound, amounts: [1, 2, 3, 4]}

zombie_deck:
  Hound Pack: 4

Survivor:
  Isolde:
    body_item: Boar Spear
    skills:
      blue: [Houndsbane]
      yellow: [Extra Action]
      orange: [Free Ranged, Hit And Run]
      red: [Extra Ranged Die, Free Combat, Iron Rain]

Equipment:
  Boar Spear:
    melee: {dice: 2, accuracy: 4, damage: 2}

search_deck:
  Boar Spear: 2

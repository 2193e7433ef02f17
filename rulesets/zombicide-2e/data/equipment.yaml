source: published
note: What each card does. The three deck files say how many there are.
rows:
  # Melee weapons
  Baseball Bat:
    melee: {dice: 2, accuracy: 3, damage: 1}
  Chainsaw:
    melee: {dice: 5, accuracy: 5, damage: 2, noisy: yes}
    opens_doors: yes
    noisy_on_doors: yes
  Crowbar:
    melee: {dice: 1, accuracy: 4, damage: 1}
    opens_doors: yes
  Fire Axe:
    melee: {dice: 1, accuracy: 4, damage: 2}
    opens_doors: yes
    noisy_on_doors: yes
  Katana:
    melee: {dice: 2, accuracy: 4, damage: 1}
    dual: yes
  Kukri:
    melee: {dice: 2, accuracy: 4, damage: 2}
  Machete:
    melee: {dice: 1, accuracy: 3, damage: 2}
    dual: yes

  # Ranged weapons
  Molotov:
    ranged: {range: [1, 1], dice: 0, accuracy: 0, damage: 0, noisy: yes}
    effect: thrown once, it kills everyone in the zone
  Pistol:
    ranged: {range: [0, 1], dice: 1, accuracy: 3, damage: 1, noisy: yes}
    ammo: bullets
    dual: yes
  Sawed-Off:
    ranged: {range: [0, 1], dice: 2, accuracy: 3, damage: 1, noisy: yes}
    ammo: shells
    dual: yes
    reloads: yes
  Shotgun:
    ranged: {range: [0, 1], dice: 2, accuracy: 4, damage: 2, noisy: yes}
    ammo: shells
  Sniper Rifle:
    ranged: {range: [1, 3], dice: 1, accuracy: 3, damage: 2, noisy: yes}
    ammo: bullets
    sniper: yes
  Sub-MG:
    ranged: {range: [0, 1], dice: 3, accuracy: 5, damage: 1, noisy: yes}
    ammo: bullets
    dual: yes

  # Weapons found only in crates
  Army Sniper Rifle:
    ranged: {range: [1, 4], dice: 2, accuracy: 3, damage: 2, noisy: yes}
    ammo: bullets
    sniper: yes
  Automatic Shotgun:
    ranged: {range: [0, 1], dice: 3, accuracy: 4, damage: 2, noisy: yes}
    ammo: shells
  Evil Twins:
    ranged: {range: [0, 1], dice: 2, accuracy: 3, damage: 1, noisy: yes}
    ammo: bullets
  Golden AK-47:
    ranged: {range: [1, 2], dice: 3, accuracy: 4, damage: 2, noisy: yes}
    ammo: bullets
  Golden Kukri:
    melee: {dice: 4, accuracy: 4, damage: 2}
  Gunblade:
    melee: {dice: 4, accuracy: 4, damage: 2}
    ranged: {range: [0, 1], dice: 2, accuracy: 4, damage: 2, noisy: yes}
    ammo: bullets
  Ma's Shotgun:
    melee: {dice: 1, accuracy: 3, damage: 2}
    ranged: {range: [0, 1], dice: 2, accuracy: 3, damage: 2, noisy: yes}
    ammo: shells
    reloads: yes
  Nailbat:
    melee: {dice: 2, accuracy: 3, damage: 2}
  Zantetsuken:
    melee: {dice: 5, accuracy: 4, damage: 1}

  # Other cards. Those that can be kept work from the backpack too.
  Aaahh!!: {ambush: Walker}
  Bag of Rice: {food: 3, plural: Bags of Rice}
  Canned Food: {food: 3, plural: Canned Food}
  Water: {food: 3, plural: Water}
  Flashlight: {effect: a search draws 2 cards}
  Plenty of Bullets: {plenty_of: bullets, plural: Plenty of Bullets}
  Plenty of Shells: {plenty_of: shells, plural: Plenty of Shells}

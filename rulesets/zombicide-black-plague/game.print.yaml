decks:
  Equipment:
    columns: [melee, ranged, magic, dual, opens_doors, noisy_on_doors, rolls_for_doors, reloads, ammo, armour, shield, enchantment, effect]
    text:
      - "Eat it, for no action, and earn **{food:point}**."
      - "You may re-roll each ranged attack that uses **{plenty_of}**, once."
      - "Discard this, and put a **{ambush}** in your zone."
  ZombieCard:
    text: Types and numbers are for the blue, yellow, orange and red danger levels.
    columns: [zombie, zombies, amounts, extra_activation, double_spawn]

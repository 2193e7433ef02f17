decks:
  Equipment:
    columns: [melee, ranged, magic, dual, opens_doors, noisy_on_doors, rolls_for_doors, reloads, ammo, armour, shield, enchantment, effect]
    text:
      - "Eat it, for no action, and earn **{food:point}**."
      - "You may re-roll each ranged attack that uses **{plenty_of}**, once."
      - "Discard this, and put a **{ambush}** in your zone."
  ZombieCard:
    text:
      - "**From blue to red:**\n{zombies.name}"
      - The rulebook gives this card's numbers and effect.

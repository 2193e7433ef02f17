decks:
  Equipment:
    columns: [melee, ranged, dual, opens_doors, noisy_on_doors, reloads, sniper, ammo, effect]
    text:
      - "Eat it, for no action, and earn **{food:point}**."
      - "You may re-roll each ranged attack that uses **{plenty_of}**, once."
      - "Discard this, and put a **{ambush}** in your zone."
  ZombieCard:
    middle: "{name}"
    columns: [rush]
    text: Numbers are for the blue, yellow, orange and red danger levels. An extra activation does nothing at blue.

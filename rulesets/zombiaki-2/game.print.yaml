# `{amount: / }` counts with no noun, so that a line is left out when its number is 0.
decks:
  Card:
    columns: [shot, needs_sight, blocks_sight]
    text:
      - "Play on **{aim.wording}**"
      - "gives **{wounds_given:wound}**"
      - "{abilities.description}"
      - "X is **{amount: / }**"
  ZombieCard:
    subtitle: "Zombies: {form}"
    footer: The humans win when Dawn is drawn
    back: Zombies
  Zombie:
    subtitle: Zombie
    corner: "{strength}"
    columns: [strength, speed, blocks_sight]
  HumanCard:
    subtitle: "Humans: {form}"
    back: Humans
  Car:
    subtitle: "Humans: car"
    columns: [speed, blocks_sight]
    text:
      - "gives **{wounds_given:wound}** in a crash"
      - "{abilities.description}"
      - "X is **{amount: / }**"

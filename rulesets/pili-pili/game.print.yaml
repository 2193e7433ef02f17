decks:
  Card:
    # The name is the number. The joker's rank of 0 means nothing to a player.
    columns: []
    middle: "{name}"
    footer: The joker is worth what its player declares
  Mission:
    subtitle: "Mission: {twists}"
    text:
      - "Deal **{cards:card}** each."
      - "{twists.description}."
      - "How many: **{amount:card}**"
      - "Which way: **to the {side}**"
      - "The mission's numbers: **{numbers}**"

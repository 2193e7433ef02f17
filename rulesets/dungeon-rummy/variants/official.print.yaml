decks:
  Hero:
    footer: "A token costs {mana_per_token} mana"

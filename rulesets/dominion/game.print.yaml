decks:
  Card:
    columns: [cost, types]
    text:
      - "**+{cards:Card}**"
      - "**+{actions:Action}**"
      - "**+{buys:Buy}**"
      - "**+{coins:coin}**"
      - "**{points:point}**"
      - "{abilities.description}"
    back: Dominion

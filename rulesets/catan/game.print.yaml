decks:
  Resource:
    copies: 19  # as `full_bank` in data/set-up.yaml
    subtitle: Resource
  Development:
    subtitle: Development card
    middle: "{name}"
    # The Knight has no caption, so the last paragraph tells of it on every card.
    text:
      - "**{captions}**"
      - "**Worth {points:victory point}**"
      - Play one card a turn, but not one just bought. A knight moves the robber. A victory point stays hidden.
  SpecialCard:
    subtitle: Special card
    middle: "{name}"
    text:
      - "**Worth {points:victory point}**"
      - "Take this when you lead with at least {minimum}. You keep it in a tie."

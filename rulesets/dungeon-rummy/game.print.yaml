decks:
  # A meld is a space on the table.
  Meld:
    copies: 0
  Card:
    corner: "{rank}"
    middle: "{name}"
    text: ["◆ **{mana:mana/mana}**"]
    footer: A 2 can be wild
  Treasure:
    subtitle: Treasure, used once
    text: ["{abilities.description}", "Amount: **{amount}**"]
  Hero:
    corner: "{health}"
    boxes:
      - {text: "{captions}\n{boots:boot} each turn", at: [6, 16], size: [88, 42], points: 11}
      - {text: "**Deck:** {decklist}", at: [6, 60], size: [88, 31], points: 8}
    middle: ""
  Monster:
    subtitle: "Monster of level {level}"
    corner: "{level}"
    middle: ""
    back: "Level {level}"
    # A blank gives a line for each phase, so boxes side by side make a table. The invisible \u2060 keeps the line of
    # a first or last phase that has no traits.
    boxes:
      - {text: Health, at: [4, 21], size: [16, 4], points: 7, align: center}
      - {text: Damage, at: [20, 21], size: [16, 4], points: 7, align: center}
      - {text: "Traits, phase by phase", at: [38, 21], size: [58, 4], points: 7}
      - {text: "{phases.health}", at: [4, 25], size: [16, 15], points: 9, align: center}
      - {text: "{phases.damage}", at: [20, 25], size: [16, 15], points: 9, align: center}
      - {text: "\u2060{phases.traits}\u2060", at: [38, 25], size: [58, 15], points: 9}
      - {text: "**Its traits, in that order:**\n{phases.traits.description}", at: [6, 41], size: [88, 41], points: 9}
      - {text: Chests, at: [6, 83], size: [24, 4], points: 7, align: center}
      - {text: Long meld, at: [36, 83], size: [24, 4], points: 7, align: center}
      - {text: Suit needed, at: [66, 83], size: [24, 4], points: 7, align: center}
      - {text: "**{chests}**", at: [6, 87], size: [24, 5], points: 10, align: center}
      - {text: "{phases.length}", at: [36, 87], size: [24, 5], points: 10, align: center}
      - {text: "{phases.suit}", at: [66, 87], size: [24, 5], points: 10, align: center}

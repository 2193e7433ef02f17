# Others read these across the table, so the number is as large as it can be.
decks:
  Card:
    corner: "{rank}"
    middle: ""
    back: Hanabi
    boxes:
      - {text: "**{rank}**", at: [5, 20], size: [90, 48], points: 120, align: center, colour: "{suit}"}
      - {text: "**{suit}**", at: [5, 70], size: [90, 16], points: 26, align: center}

decks:
  Tile:
    subtitle: "A {colour} tile"
    middle: "{name}"
  Leader:
    subtitle: "A {colour} leader"
    middle: "{name}"
    # The copies of a leader are alike, so its owner's name is written in.
    text: ["Scores {colour} points. Stands on land, beside a temple.", "**Dynasty:** ____________"]

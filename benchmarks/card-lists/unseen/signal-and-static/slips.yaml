- {kind: count, file: rules.md, old: "five Operators", new: "six Operators"}
- {kind: total, file: rules.md, old: "thirty broadcast cards", new: "thirty-two broadcast cards"}
- {kind: stat, file: rules.md, old: "Faint Voice has strength 1", new: "Faint Voice has strength 2"}
- {kind: count, file: cards.json, old: '"Howl", "qty": 2', new: '"Howl", "qty": 3'}
- {kind: renamed, file: cards.json, old: '"Medic"', new: '"Doctor"'}
- kind: row
  file: cards.json
  old: "    {\"name\": \"Dead Air\", \"qty\": 4, \"strength\": 0},\n"
  new: ""

source: published
note: From the online edition's help.
rows:
  Lily: {class: Barbarian, colour: red, health: 30, abilities: [Shield]}
  Oakie: {class: Cleric, colour: green, health: 15}
  Bob: {class: Mage, colour: yellow, health: 15}
  Milton: {class: Bard, colour: blue, health: 15}

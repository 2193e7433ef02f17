source: unconfirmed
rows:
  Short Sword: 3
  Hammer: 1
  Short Bow: 1
  Mana Blast: 1

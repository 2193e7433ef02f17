source: original
rows:
  Ace: 2
  Tow: 2                                       #! unknown-name: Did you mean `Two`?

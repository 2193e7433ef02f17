decks:
  Mission:
    copies: 0

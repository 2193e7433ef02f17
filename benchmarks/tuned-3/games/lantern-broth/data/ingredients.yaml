source: original
note: Four players use all 60 cards.
rows:
  Noodle: {flavour: 1, copies: 10, at: pantry}
  Egg: {copies: 7, at: pantry}
  Dumpling: {copies: 12, at: pantry}
  Pork Belly: {flavour: 3, copies: 5, at: pantry}
  Ginger: {flavour: 1, heat: 1, copies: 8, at: pantry}
  Chilli: {flavour: 1, heat: 2, copies: 6, at: pantry}
  Ghost Pepper: {flavour: 2, heat: 3, copies: 4, at: pantry}
  Mochi: {copies: 8, at: pantry}

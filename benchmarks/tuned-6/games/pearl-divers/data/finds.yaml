source: original
rows:
  Seed Pearl: {pearls: 1, copies: 10, at: reef}
  White Pearl: {pearls: 2, copies: 6, at: reef}
  Black Pearl: {pearls: 4, copies: 2, at: reef}
  Air Pocket: {breath: 2, copies: 4, at: reef}
  Shark: {danger: yes, copies: 4, at: reef}
  Eel: {danger: yes, pearls: 1, copies: 4, at: reef}

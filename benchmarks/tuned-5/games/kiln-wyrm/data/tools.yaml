source: original
rows:
  Mallet: {damage: 3, effort: 1, copies: 7, at: shed}
  Poker: {damage: 5, effort: 2, copies: 5, at: shed}
  Cutting Wire: {damage: 2, effort: 1, piercing: yes, copies: 4, at: shed}
  Millstone: {damage: 8, effort: 3, copies: 2, at: shed}
  Wet Apron: {guard: 2, effort: 1, copies: 4, at: shed}
  Kiln Door: {guard: 5, effort: 2, copies: 2, at: shed}

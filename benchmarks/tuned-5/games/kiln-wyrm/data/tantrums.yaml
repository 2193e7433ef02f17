source: original
rows:
  Bite: {harm: 5, copies: 3, at: moods}
  Tail Lash: {harm: 4, copies: 3, at: moods}
  Ash Cloud: {harm: 2, sweeping: yes, copies: 2, at: moods}
  Firestorm: {harm: 4, sweeping: yes, copies: 2, at: moods}

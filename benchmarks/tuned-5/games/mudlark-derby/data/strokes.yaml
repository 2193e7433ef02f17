source: original
rows:
  Shuffle Step: {speed: 1, copies: 6, at: deck}
  Steady Kick: {speed: 2, copies: 8, at: deck}
  Long Kick: {speed: 3, effort: 1, copies: 6, at: deck}
  Heave: {speed: 4, effort: 2, copies: 4, at: deck}
  Mad Dash: {speed: 6, effort: 4, copies: 2, at: deck}
  Plank Glide: {speed: 3, effort: 2, skims: yes, copies: 4, at: deck}

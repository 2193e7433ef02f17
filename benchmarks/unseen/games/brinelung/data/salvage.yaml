source: original
rows:
  Bottle: {worth: 1, copies: 8, at: shallows}
  Brass Lamp: {worth: 3, weight: 2, copies: 5, at: shallows}
  Jellyfish: {worth: 0, stings: yes, copies: 3, at: shallows}
  Pearl: {worth: 5, copies: 5, at: deeps}
  Ingot: {worth: 8, weight: 2, copies: 4, at: deeps}
  Strongbox: {worth: 12, weight: 4, copies: 2, at: deeps}
  Stonefish: {worth: 0, stings: yes, copies: 3, at: deeps}

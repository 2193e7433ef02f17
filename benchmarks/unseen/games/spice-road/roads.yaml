source: original
zones:
  oasis: {sells: salt, wants: pepper}
  harbour: {sells: pepper, wants: silk}
  citadel: {sells: silk, wants: salt}
  pass: {tolled: yes}
edges:
  - oasis - harbour
  - oasis - pass
  - harbour - pass
  - pass - citadel

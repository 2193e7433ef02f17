source: original
rows:
  Rattling Stones: {breed: Skitter, landing: shingle, copies: 3, at: omens}
  Bubbling Mud: {breed: Skitter, landing: mudflat, copies: 2, at: omens}
  Green Wake: {breed: Kelpback, landing: jetty, copies: 3, at: omens}
  Black Swell: {breed: Hullcracker, landing: mudflat, copies: 1, at: omens}

source: original
note: What a card can be played on. Zombies and cars need no aim.
rows:
  any_zombie: {wording: any zombie}
  nearest_zombie: {wording: a lane's nearest zombie}
  one_lane: {wording: a lane}
  one_street: {wording: a cross street}
  area: {wording: a space and the four next to it}
  empty_space: {wording: an empty space of streets 1 to 4}
  enemy_object: {wording: an enemy object}
  enemy_hand: {wording: a card in the enemy's hand}
  enemy: {wording: the enemy}

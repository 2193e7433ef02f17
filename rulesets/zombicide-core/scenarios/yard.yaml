title: The Yard
description: A map for scenarios, with plain pieces that belong to no edition.
source: original

board:
  map: |
    +------+------+------+------+------+
    | den    hall | n1     n2     n3   |
    +------+--H---+      +--G---+      +
    | s1     s2     s3     s4     s5   |
    +--B---+      +------+--S---+------+
    | safe | porch  back | shed |      |
    +------+------+------+------+------+
  legend:
    H: {name: hall_door, door: yes}
    G: {name: gate, door: yes}
    S: {name: shed_door, door: yes}
    B: {name: blue_door, door: yes, colour: blue}
  zones:
    den: [room]
    hall: [room]
    safe: [room]
    porch: [room]
    back: [room]
    shed: [room]

# Each scenario enlists the survivors that it needs.
team_size: 0
start: s2
exit: s5
goals: [take every objective, escape]
cards_to_gather: [Snack, Snack]
quarry: [Ogre]
level_to_reach: yellow
last_round: 9
keep_clear: [safe]

objectives:
  Blue Key: {colour: blue}
  Green Key: {colour: green}
  Lever: {at: s1, fixed: yes, points: 1}
hiding_places: [den, back]

spawn_points:
  Third: {number: 3, at: n3}
  First: {number: 1, at: n1}
  Second: {number: 2, at: s1}
  Sleeper: {number: 4, at: s4, colour: green}
  Latecomer: {number: 5, at: n2, from_round: 3}

starting_zombies:
  n3: [Walker, Walker, Runner]

Survivor:
  Ada:
    skills:
      blue: []
      yellow: [Extra Action]
      orange: [Free Move, Free Melee]
      red: [Free Combat, Slippery, Rolling Sixes]
  Bo: {skills: {blue: [], yellow: []}}
  Cy: {skills: {blue: []}}

Equipment:
  Club: {copies: 2, melee: {dice: 2, accuracy: 4, damage: 1}}
  Knife: {copies: 2, plural: Knives, melee: {dice: 1, accuracy: 3, damage: 1}, dual: yes}
  Maul: {melee: {dice: 1, accuracy: 2, damage: 2}, opens_doors: yes, noisy_on_doors: yes}
  Pick: {opens_doors: yes}
  Sling:
    copies: 2
    ranged: {range: [0, 1], dice: 2, accuracy: 4, damage: 1}
    dual: yes
    reloads: yes
  Cannon: {ranged: {range: [0, 1], dice: 2, accuracy: 4, damage: 2, noisy: yes}}
  Javelin: {ranged: {range: [1, 2], dice: 1, accuracy: 4, damage: 1}}
  Howl: {ambush: Hound}
  Snack: {copies: 6, food: 2}

Zombie:
  Hound: {actions: 2}
  Ogre: {copies: 3, toughness: 2, points: 5}

ZombieCard:
  Trickle: {copies: 9, zombie: Walker, amounts: [1, 2, 3, 4]}
  Lull: {copies: 9, zombie: Walker, amounts: [0, 0, 0, 0]}
  Ogres: {zombie: Ogre, amounts: [2, 2, 2, 2]}
  Frenzy: {zombie: Walker, extra_activation: yes, amounts: [0, 1, 1, 1]}

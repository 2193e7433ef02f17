source: original
note: >
  Stand-ins: no printed monster is known. The party meets one monster of each level, picked at
  random; the last level holds the bosses. To play with the printed cards, type them in here.
rows:
  Giant Rat:
    level: 1
    chests: 1
    phases: [{health: 8, damage: 2, traits: [Frenzy]}]
  Bat Swarm:
    level: 1
    chests: 1
    phases: [{health: 5, damage: 2, traits: [Swarm]}]
  Goblin Thief:
    level: 1
    chests: 2
    phases: [{health: 7, damage: 3, traits: [Drain]}]
  Green Slime:
    level: 1
    chests: 1
    phases:
      - {health: 4, damage: 3}
      - {health: 4, damage: 3, traits: [RunsOnly]}

  Skeleton Guard:
    level: 2
    chests: 2
    phases: [{health: 12, damage: 9, traits: [Duel, Armour]}]
  Web Spinner:
    level: 2
    chests: 1
    phases: [{health: 13, damage: 3, traits: [Frenzy, Snare]}]
  Dire Wolf:
    level: 2
    chests: 1
    phases: [{health: 12, damage: 5, traits: [Stalk, RunsOnly]}]
  Mimic:
    level: 2
    chests: 3
    phases:
      - {health: 4, damage: 3, traits: [NoWilds]}
      - {health: 9, damage: 6, traits: [Disarm]}

  Bridge Troll:
    level: 3
    chests: 2
    phases: [{health: 14, damage: 11, traits: [Duel, Regrow, SuitOnly], suit: yellow}]
  Stone Golem:
    level: 3
    chests: 2
    phases:
      - {health: 7, damage: 10, traits: [Duel, LongOnly], length: 4}
      - {health: 7, damage: 9, traits: [Armour]}
  Grave Robber:
    level: 3
    chests: 2
    phases: [{health: 14, damage: 9, traits: [Snare, Bury]}]
  Wailing Ghost:
    level: 3
    chests: 2
    phases: [{health: 13, damage: 7, traits: [Haunt, NoWilds]}]

  Ember Dragon:
    level: 4
    phases:
      - {health: 12, damage: 13, traits: [Duel, Armour]}
      - {health: 7, damage: 5, traits: [Swarm, RunsOnly]}
      - {health: 11, damage: 12, traits: [Snare]}
  Lich Queen:
    level: 4
    phases:
      - {health: 7, damage: 13, traits: [Duel, Drain, SetsOnly]}
      - {health: 11, damage: 11, traits: [Snare, Bury]}
      - {health: 9, damage: 10, traits: [Haunt, LongOnly], length: 4}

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
    phases: [{health: 8, damage: 7, traits: [Duel, Armour]}]
  Web Spinner:
    level: 2
    chests: 1
    phases: [{health: 10, damage: 3, traits: [Frenzy, Snare]}]
  Dire Wolf:
    level: 2
    chests: 1
    phases: [{health: 9, damage: 5, traits: [Stalk, RunsOnly]}]
  Mimic:
    level: 2
    chests: 3
    phases:
      - {health: 4, damage: 3, traits: [NoWilds]}
      - {health: 6, damage: 5, traits: [Disarm]}

  Bridge Troll:
    level: 3
    chests: 2
    phases: [{health: 10, damage: 8, traits: [Duel, Regrow, SuitOnly], suit: yellow}]
  Stone Golem:
    level: 3
    chests: 2
    phases:
      - {health: 5, damage: 7, traits: [Duel, LongOnly], length: 4}
      - {health: 6, damage: 3, traits: [Frenzy, Armour]}
  Grave Robber:
    level: 3
    chests: 2
    phases: [{health: 11, damage: 5, traits: [Frenzy, Bury]}]
  Wailing Ghost:
    level: 3
    chests: 2
    phases: [{health: 10, damage: 5, traits: [Haunt, NoWilds]}]

  Ember Dragon:
    level: 4
    phases:
      - {health: 10, damage: 10, traits: [Duel, Frenzy, Armour]}
      - {health: 7, damage: 4, traits: [Swarm, RunsOnly]}
      - {health: 10, damage: 8, traits: [Stalk]}
  Lich Queen:
    level: 4
    phases:
      - {health: 6, damage: 9, traits: [Duel, Drain, SetsOnly]}
      - {health: 11, damage: 7, traits: [Stalk, Bury]}
      - {health: 8, damage: 6, traits: [Frenzy, Haunt, LongOnly], length: 4}

source: original
note: >
  Stand-ins: no printed monster is known. The party meets one monster of each level, picked at
  random; the last level holds the bosses. `growth` is added to the health for each player after
  the first. To play with the printed cards, type them in here.
rows:
  Giant Rat:
    level: 1
    chests: 1
    phases: [{health: 5, growth: 3, damage: 1, traits: [Frenzy]}]
  Bat Swarm:
    level: 1
    chests: 1
    phases: [{health: 3, growth: 2, damage: 1, traits: [Swarm]}]
  Goblin Thief:
    level: 1
    chests: 2
    phases: [{health: 5, growth: 2, damage: 1, traits: [Drain]}]
  Green Slime:
    level: 1
    chests: 1
    phases:
      - {health: 2, growth: 1, damage: 1}
      - {health: 3, growth: 1, damage: 1, traits: [RunsOnly]}

  Skeleton Guard:
    level: 2
    chests: 2
    phases: [{health: 4, growth: 3, damage: 3, traits: [Duel, Armour]}]
  Web Spinner:
    level: 2
    chests: 1
    phases: [{health: 6, growth: 3, damage: 1, traits: [Frenzy, Snare]}]
  Dire Wolf:
    level: 2
    chests: 1
    phases: [{health: 6, growth: 3, damage: 1, traits: [Stalk, Frenzy, RunsOnly]}]
  Mimic:
    level: 2
    chests: 3
    phases:
      - {health: 3, growth: 1, damage: 1, traits: [NoWilds]}
      - {health: 3, growth: 2, damage: 2, traits: [Disarm]}

  Bridge Troll:
    level: 3
    chests: 2
    phases: [{health: 5, growth: 4, damage: 3, traits: [Duel, Regrow, SuitOnly], suit: yellow}]
  Stone Golem:
    level: 3
    chests: 2
    phases:
      - {health: 4, growth: 1, damage: 2, traits: [Duel, LongOnly], length: 4}
      - {health: 2, growth: 3, damage: 1, traits: [Frenzy, Armour]}
  Grave Robber:
    level: 3
    chests: 2
    phases: [{health: 7, growth: 4, damage: 1, traits: [Frenzy, Bury]}]
  Wailing Ghost:
    level: 3
    chests: 2
    phases: [{health: 6, growth: 4, damage: 1, traits: [Haunt, NoWilds]}]

  Ember Dragon:
    level: 4
    phases:
      - {health: 4, growth: 3, damage: 2, traits: [Duel, Frenzy, Armour]}
      - {health: 3, growth: 3, damage: 1, traits: [Swarm, RunsOnly]}
      - {health: 5, growth: 3, damage: 2, traits: [Stalk, Frenzy]}
  Lich Queen:
    level: 4
    phases:
      - {health: 3, growth: 1, damage: 2, traits: [Duel, Drain, SetsOnly]}
      - {health: 5, growth: 4, damage: 1, traits: [Stalk, Frenzy, Bury]}
      - {health: 4, growth: 3, damage: 1, traits: [Frenzy, Haunt, LongOnly], length: 4}

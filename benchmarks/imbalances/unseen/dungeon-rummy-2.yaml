game: dungeon-rummy
source: original
Monster:
  Ember Dragon:
    phases: [{health: 1, damage: 13, traits: [Duel]}]
  Lich Queen:
    phases: [{health: 1, damage: 13, traits: [Duel, Drain]}]

source: original
note: A monster with no traits, for scenarios. No room is of its level.
rows:
  Dummy: {level: 0, phases: [{health: 50, damage: 2}]}

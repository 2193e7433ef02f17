source: published
points_name: XP
backpack_size: 5
fatal_spawn_points: 6
paid_by:
  Magic: [Free Magic, Free Combat, Spellcaster]
  Enchant: [Spellcaster]

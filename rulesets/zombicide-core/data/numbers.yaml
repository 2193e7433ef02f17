source: published
team_size: 6
basic_actions: 3
paid_by:
  Move: [Free Move]
  Melee: [Free Melee, Free Combat]
  Ranged: [Free Ranged, Free Combat]

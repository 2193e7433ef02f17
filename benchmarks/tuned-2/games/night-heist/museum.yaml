source: original
map: |
  +---------+---------+---------+
  | alley     foyer     egypt   |
  +---------+         +    D    +
  | office    gallery D vault   |
  +---------+---------+---------+
legend:
  D: {locked: yes}
zones:
  gallery: [has_camera]
  vault: [has_camera]

source: original
map: |
  +-------+-------+-------+-------+
  | loft    hoist   bins  D dryer |
  +       +---D---+       +       +
  | store   floor   wheel   kiln  |
  +---D---+       +-------+---D---+
  | yard    yard    yard    yard  |
  +-------+-------+-------+-------+
legend:
  D: {is_door: yes, shut: yes}
zones:
  yard: [outside]

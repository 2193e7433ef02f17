source: unconfirmed
note: The six results are published. That each has one face is recalled.
rows:
  black: {tomb: black_tomb}
  red: {tomb: red_tomb}
  blue: {tomb: blue_tomb}
  yellow: {tomb: yellow_tomb}
  green: {tomb: green_tomb}
  white:

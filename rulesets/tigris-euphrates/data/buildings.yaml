source: published
rows:
  Palace: {colour: black}
  Library: {colour: red}
  Granary: {colour: blue}
  Market Hall: {colour: green}

source: published
rows:
  hills: {resource: brick, colour: red}
  forest: {resource: lumber, colour: green}
  pasture: {resource: wool, colour: cyan}
  fields: {resource: grain, colour: yellow}
  mountains: {resource: ore, colour: grey}
  desert: {colour: white}

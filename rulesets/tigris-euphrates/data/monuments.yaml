source: published
rows:
  Black-Red Monument: {colours: [black, red]}
  Black-Blue Monument: {colours: [black, blue]}
  Black-Green Monument: {colours: [black, green]}
  Red-Blue Monument: {colours: [red, blue]}
  Red-Green Monument: {colours: [red, green]}
  Blue-Green Monument: {colours: [blue, green]}

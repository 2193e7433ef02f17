source: published
rows:
  Black Red: {colours: [black, red]}
  Black Blue: {colours: [black, blue]}
  Black Green: {colours: [black, green]}
  Red Blue: {colours: [red, blue]}
  Red Green: {colours: [red, green]}
  Blue Green: {colours: [blue, green]}

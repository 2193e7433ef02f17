source: original
rows:
  Leek Broth: {course: soup, needs: 2 leek, stars: 2, time: 1, copies: 3, at: book}
  Fire Soup: {course: soup, needs: {chilli: 2, prawn: 1}, stars: 4, time: 2, copies: 3, at: book}
  Egg Noodles: {course: main, needs: {noodle: 2, egg: 1}, stars: 3, time: 1, copies: 4, at: book}
  Harbour Pot: {course: main, needs: {noodle: 2, prawn: 2, leek: 1}, stars: 7, time: 3, copies: 2, at: book}
  Plum Custard: {course: sweet, needs: {plum: 1, egg: 2}, stars: 3, time: 2, copies: 3, at: book}
  Hot Plums: {course: sweet, needs: {plum: 2, chilli: 1}, stars: 3, time: 1, copies: 3, at: book}

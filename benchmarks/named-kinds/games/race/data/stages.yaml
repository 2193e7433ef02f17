source: original
rows:
  Harbour: {ground: tarmac, speed_limit: 7, prize: 1}
  Vineyard: {ground: gravel, speed_limit: 5, prize: 2}
  Ford: {ground: mud, speed_limit: 3, prize: 2}
  Highway: {ground: tarmac, speed_limit: 8, prize: 1}
  Quarry: {ground: gravel, speed_limit: 4, prize: 3}
  Marsh: {ground: mud, speed_limit: 4, prize: 2}
  Ridge: {ground: gravel, speed_limit: 5, prize: 3}
  Boulevard: {ground: tarmac, speed_limit: 6, prize: 2}

source: original
rows:
  High Nest: {at: attic}
  Low Nest: {at: cellar}  #! no-route: no route from Low Nest in cellar to hall

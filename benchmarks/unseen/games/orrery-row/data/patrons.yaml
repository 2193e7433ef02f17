source: original
rows:
  Stargazer: {wants: {jet: 3, opal: 2}, fame: 3, at: court}
  Admiral: {wants: {opal: 3, amber: 2}, fame: 3, at: court}
  Abbess: {wants: {amber: 3, beryl: 2}, fame: 3, at: court}
  Surveyor: {wants: {beryl: 3, jet: 2}, fame: 3, at: court}
  Dowager: {wants: {jet: 2, opal: 2, amber: 2, beryl: 2}, fame: 4, at: court}

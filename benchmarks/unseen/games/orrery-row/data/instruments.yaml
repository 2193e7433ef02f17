source: original
rows:
  Plumb Bob: {price: {opal: 2, amber: 1}, yields: jet, copies: 4, at: plans}
  Loupe: {price: {amber: 2, beryl: 1}, yields: opal, copies: 4, at: plans}
  Sandglass: {price: {beryl: 2, jet: 1}, yields: amber, copies: 4, at: plans}
  Level: {price: {jet: 2, opal: 1}, yields: beryl, copies: 4, at: plans}
  Nocturnal: {price: {opal: 3, beryl: 2}, yields: jet, fame: 2, copies: 3, at: plans}
  Spyglass: {price: {amber: 3, jet: 2}, yields: opal, fame: 2, copies: 3, at: plans}
  Sundial: {price: {beryl: 3, opal: 2}, yields: amber, fame: 2, copies: 3, at: plans}
  Sextant: {price: {jet: 3, amber: 2}, yields: beryl, fame: 2, copies: 3, at: plans}
  Moon Clock: {price: {opal: 5, amber: 3}, yields: jet, fame: 4, copies: 2, at: plans}
  Grand Orrery: {price: {jet: 5, beryl: 3}, yields: amber, fame: 4, copies: 2, at: plans}

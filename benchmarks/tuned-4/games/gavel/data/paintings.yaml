source: original
rows:
  Tulips: {school: dutch, worth: 6, reserve: 2, at: catalogue}
  Windmill: {school: dutch, worth: 8, reserve: 3, at: catalogue}
  Skaters: {school: dutch, worth: 5, reserve: 1, at: catalogue}
  Lilies: {school: french, worth: 9, reserve: 4, at: catalogue}
  Dancers: {school: french, worth: 7, reserve: 3, at: catalogue}
  Picnic: {school: french, worth: 6, reserve: 2, at: catalogue}
  Blue Square: {school: modern, worth: 4, reserve: 1, at: catalogue}
  Clocks: {school: modern, worth: 8, reserve: 3, at: catalogue}
  Soup: {school: modern, worth: 7, reserve: 2, at: catalogue}
  Tiger: {school: naive, worth: 6, reserve: 2, at: catalogue}
  Harbour: {school: naive, worth: 5, reserve: 1, at: catalogue}
  Orchard: {school: naive, worth: 7, reserve: 2, at: catalogue}

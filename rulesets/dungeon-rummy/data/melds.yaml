source: original
note: A companion has one space for a meld, as published. That a player has two is made up.
rows:
  Lily 1: {hero: Lily}
  Lily 2: {hero: Lily}
  Oakie 1: {hero: Oakie}
  Oakie 2: {hero: Oakie}
  Bob 1: {hero: Bob}
  Bob 2: {hero: Bob}
  Milton 1: {hero: Milton}
  Milton 2: {hero: Milton}

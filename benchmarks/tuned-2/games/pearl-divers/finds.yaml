source: original
rows:
  Empty Shell: {copies: 6, at: reef}
  Small Oyster: {worth: 1, copies: 8, at: reef}
  Fat Oyster: {worth: 2, copies: 5, at: reef}
  Giant Clam: {worth: 5, copies: 2, at: reef}
  Moray: {air_lost: 2, is_dangerous: yes, copies: 4, at: reef}
  Reef Shark: {air_lost: 4, is_dangerous: yes, copies: 2, at: reef}

source: original
rows:
  Oyster: {worth: 1, at: reef}
  Clam: {worth: 2, at: reef}
  Moray: {air_lost: 2, is_dangerous: yes, at: reef}
  Shark: {air_lost: 4, at: reef}  #! unread-cell: the air_lost of `Shark`

source: original
rows:
  Mill: {timber: 2, masonry: 1, fame: 2, copies: 3}
  Sawpit: {timber: 2, fame: 1, copies: 3}
  Granary: {timber: 3, fame: 2, copies: 3}
  Well: {masonry: 2, fame: 3, copies: 2}
  Hall: {timber: 4, masonry: 2, fame: 7, copies: 1}

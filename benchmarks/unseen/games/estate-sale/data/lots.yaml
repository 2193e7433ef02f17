source: original
rows:
  Carriage Clock: {genre: clocks, worth: 4, copies: 3, at: catalogue}
  Longcase Clock: {genre: clocks, worth: 9, sealed: yes, at: catalogue}
  County Map: {genre: maps, worth: 3, copies: 3, at: catalogue}
  Globe: {genre: maps, worth: 10, sealed: yes, at: catalogue}
  Spoon: {genre: silver, worth: 5, copies: 3, at: catalogue}
  Tureen: {genre: silver, worth: 8, sealed: yes, at: catalogue}
  Teacup: {genre: porcelain, worth: 4, copies: 3, at: catalogue}
  Vase: {genre: porcelain, worth: 9, sealed: yes, at: catalogue}
  Almanac: {genre: books, worth: 3, copies: 3, at: catalogue}
  Folio: {genre: books, worth: 11, sealed: yes, at: catalogue}

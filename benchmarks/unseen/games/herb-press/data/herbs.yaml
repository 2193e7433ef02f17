source: original
rows:
  Nettle: {habitat: woodland, worth: 1, copies: 11, at: seeds}
  Watermint: {habitat: marsh, worth: 1, copies: 11, at: seeds}
  Thyme: {habitat: heath, worth: 2, copies: 8, at: seeds}
  Sorrel: {habitat: woodland, worth: 2, copies: 8, at: seeds}
  Sundew: {habitat: marsh, worth: 4, rare: yes, copies: 5, at: seeds}
  Gentian: {habitat: heath, worth: 4, rare: yes, copies: 5, at: seeds}

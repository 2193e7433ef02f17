source: original
rows:
  Two: {penalty: 1}
  Three: {penalty: 1}
  Four: {penalty: 1}
  Five: {penalty: 1}
  Six: {penalty: 1}
  Queen: {penalty: 13}

source: unconfirmed
note: From two fans' lists, which agree.
rows:
  Horde 1: 1
  Horde 2: 1
  Horde 3: 1
  Horde 4: 1
  Horde 5: 1
  Horde 6: 1
  Horde 7: 1
  Horde 8: 1
  Horde 9: 1
  Horde 10: 1
  Horde 11: 1
  Horde 12: 1
  Horde 13: 2
  Horde 14: 2
  Horde 15: 2
  Horde 16: 2
  Horde 17: 2
  Horde 18: 2
  Horde 19: 2
  Horde 20: 2
  Horde 21: 2
  Horde 22: 2
  Horde 23: 2
  Horde 24: 2
  Extra Walker Activation: 2
  Extra Fatty Activation: 1
  Extra Runner Activation: 1
  Necromancer Rising: 6
  Double Spawn: 8

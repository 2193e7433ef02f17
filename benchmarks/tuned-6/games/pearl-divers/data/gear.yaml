source: original
rows:
  Bladder: {price: 4, gives: DeepBreath, copies: 2, at: chandlery}
  Knife: {price: 3, gives: Armed, copies: 2, at: chandlery}
  Belt Bag: {price: 3, gives: Pouch, copies: 2, at: chandlery}

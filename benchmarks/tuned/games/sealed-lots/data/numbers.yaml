source: original
top_bid: 6
variety_bonus: 4

source: published
pili_limit: 6
joker_lowest: 0
joker_highest: 56

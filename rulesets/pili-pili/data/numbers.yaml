source: published
joker_lowest: 0
joker_highest: 56

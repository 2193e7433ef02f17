source: original
points_to_win: 12
bank_rate: 3
safe_hand: 9

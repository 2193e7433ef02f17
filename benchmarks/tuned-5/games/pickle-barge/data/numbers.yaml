source: original
hand_size: 5
last_round: 25

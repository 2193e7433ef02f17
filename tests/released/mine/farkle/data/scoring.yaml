source: original
note: Farkle is traditional, and every family scores it differently. These are ours.
target: 10000
opening_score: 500
single_points: {1: 100, 5: 50}
triple_points: {1: 1000, 2: 200, 3: 300, 4: 400, 5: 500, 6: 600}
set_points: {4: 1000, 5: 2000, 6: 3000}
straight_points: 1500
three_pairs_points: 1500
two_triples_points: 2500
dice_in_cup: 6

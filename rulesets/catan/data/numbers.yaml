source: published
points_to_win: 10
safe_hand: 7
bank_rate: 4
road_cost: {brick: 1, lumber: 1}
settlement_cost: {brick: 1, lumber: 1, wool: 1, grain: 1}
city_cost: {grain: 2, ore: 3}
card_cost: {wool: 1, grain: 1, ore: 1}

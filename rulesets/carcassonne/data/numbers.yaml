source: published
followers_each: 7
road_points: 1
city_points: 2
unfinished_city_points: 1
monastery_points: 1
farm_points: 3

source: original
faces: [pearl, coral, shark, bubble, chest, weed]
depth_bonus: [0, 1, 2, 4, 6, 8, 10]

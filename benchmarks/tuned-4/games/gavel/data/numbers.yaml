source: original
raises: [1, 2, 3, 5]
fashionable: [dutch, modern]

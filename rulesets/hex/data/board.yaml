source: published
hexes: 11x11

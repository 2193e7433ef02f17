source: original
likes: {moss: stone, water: maple, stone: moss, maple: water, lantern: water}

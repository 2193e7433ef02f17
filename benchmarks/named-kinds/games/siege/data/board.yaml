source: original
ring: [river gate, hill gate, market gate, postern]

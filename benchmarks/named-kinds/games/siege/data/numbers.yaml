source: original
approaches: [river gate, hill gate, market gate, postern]

source: original
track: [mill, inn]

source: original
effects: [advance to a1, advance to b1, advance to c1, advance to a1]

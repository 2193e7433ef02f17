source: original
track: [gate, stile, pond, hedge, shed, patch]

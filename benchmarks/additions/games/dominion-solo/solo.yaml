source: original
victory_pile: {1: 5}
curse_pile: {1: 10}
kingdom: Big Money

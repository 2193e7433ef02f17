source: original
rows:
  meadow: {symbol: "."}
  lake: {symbol: "~"}
  hill: {symbol: "^"}
  sheep: {symbol: "s", mark_in: meadow}
  fog: {symbol: "?"}

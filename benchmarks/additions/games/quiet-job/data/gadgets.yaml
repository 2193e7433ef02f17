source: original
rows:
  Dart: {gives: Sleep, at: kit}
  Smoke Bomb: {gives: Blackout, at: kit}

source: original
rows:
  Lean Herds: {about: tallow, shift: 2, at: gossip}
  Fat Herds: {about: tallow, shift: -2, at: gossip}
  Flax Blight: {about: wick, shift: 2, at: gossip}
  Flax Glut: {about: wick, shift: -1, at: gossip}
  Forest Fire: {about: resin, shift: 3, at: gossip}
  Timber Fleet: {about: resin, shift: -3, at: gossip}
  Long Winter: {about: candle, shift: 4, copies: 2, at: gossip}
  Cheap Lamp Oil: {about: candle, shift: -3, at: gossip}

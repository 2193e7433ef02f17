source: original
cars:
  r1: [Muscle Car]
  r6: [Police Car]
wrecks:
  r5: [Muscle Car]

source: original
rows:
  Fox: {speed: 3, skills: [locks, wires], at: alley}
  Moth: {speed: 4, skills: [wires], abilities: [Quiet], at: alley}
  Ox: {speed: 2, skills: [muscle, locks], at: alley}

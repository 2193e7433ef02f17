game: quiet-job
source: original
Thief:
  Moth: {skill: 2, talents: [Shadow, Wireman]}
  Sparks: remove
  Old Nan: {skill: 4, talents: []}

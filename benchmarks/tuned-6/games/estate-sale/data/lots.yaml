source: original
rows:
  Spoon: {style: silver, appraisal: 2, copies: 3, at: attic}
  Tureen: {style: silver, appraisal: 5, sealed: yes, copies: 2, at: attic}
  Plated Tray: {style: silver, appraisal: 1, fake: yes, at: attic}
  Saucer: {style: china, appraisal: 2, copies: 3, at: attic}
  Vase: {style: china, appraisal: 6, sealed: yes, copies: 2, at: attic}
  Glued Jug: {style: china, appraisal: 1, fake: yes, at: attic}
  Landscape: {style: oil, appraisal: 3, copies: 3, at: attic}
  Portrait: {style: oil, appraisal: 7, sealed: yes, copies: 2, at: attic}
  Forgery: {style: oil, appraisal: 1, fake: yes, at: attic}

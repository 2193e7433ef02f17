source: original
board: {grid: 5x1}
goals:
  - pick two apples
  - then any: [pick 5 apples, have 2 Apples in b1]
lose_when: c1 is shaken
special_rules:
  when goal 1 is met: say The farmer nods
  the first time a1 is shaken:
    - put 2 Crows there
    - from now on when d1 is shaken: remove Crows anywhere
  when the team manages to have 2 Apples in e1: win

source: published
rows:
  Amy:
    skills:
      blue: [Free Move]
      yellow: [Extra Action]
      orange: [Free Melee, Free Ranged]
      red: [Extra Combat Die, Combat Roll Bonus, Medic]
  Doug:
    skills:
      blue: [Matching Set]
      yellow: [Extra Action]
      orange: [Extra Ranged Die, Free Combat]
      red: [Combat Roll Bonus, Ambidextrous, Slippery]
  Elle:
    skills:
      blue: [Sniper]
      yellow: [Extra Action]
      orange: [Extra Combat Die, Free Ranged]
      red: [Extra Ranged Die, Free Combat, Ranged Roll Bonus]
  Josh:
    skills:
      blue: [Slippery]
      yellow: [Extra Action]
      orange: [Extra Melee Die, Free Combat]
      red: [Free Move, Combat Roll Bonus, Lucky]
  Ned:
    skills:
      blue: [Free Search]
      yellow: [Extra Action]
      orange: [Extra Ranged Die, Free Combat]
      red: [Extra Combat Die, Combat Roll Bonus, Shove]
  Wanda:
    skills:
      blue: [Sprint]
      yellow: [Extra Action]
      orange: [Melee Roll Bonus, Slippery]
      red: [Extra Combat Die, Free Melee, Free Move]

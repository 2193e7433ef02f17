source: published
rows:
  Bunny G:
    health: 2
    skills:
      blue: [Lucky]
      yellow: [Extra Action]
      orange: [Melee Roll Bonus, Jump]
      red: [Extra Melee Damage, Free Combat, Rolling Sixes]
  Lili:
    health: 2
    skills:
      blue: [Extra Range]
      yellow: [Extra Action]
      orange: [Extra Ranged Die, Sprint]
      red: [Free Combat, Free Move, Combat Roll Bonus]
  Lou:
    health: 2
    skills:
      blue: [Charge]
      yellow: [Extra Action]
      orange: [Extra Combat Die, Free Melee]
      red: [Free Move, Free Ranged, Medic]
  Odin:
    health: 2
    skills:
      blue: [Extra Melee Die]
      yellow: [Extra Action]
      orange: [Free Melee, Free Move]
      red: [Extra Melee Die, Extra Ranged Die, Free Combat]
  Ostara:
    health: 2
    skills:
      blue: [Search Again]
      yellow: [Extra Action]
      orange: [Extra Ranged Die, Free Move]
      red: [Free Combat, Ranged Roll Bonus, Slippery]
  Tiger Sam:
    health: 2
    skills:
      blue: [Extra Ranged Die]
      yellow: [Extra Action]
      orange: [Free Combat, Sniper]
      red: [Extra Ranged Damage, Free Combat, Shove]

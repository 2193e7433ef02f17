source: published
rows:
  Ann:
    body_item: Dagger
    skills:
      blue: [Bloodlust]
      yellow: [Extra Action]
      orange: [Free Magic, Free Melee]
      red: [Free Combat, Combat Roll Bonus, Rolling Sixes]
  Baldric:
    body_item: Sword
    skills:
      blue: [Spellcaster]
      yellow: [Extra Action]
      orange: [Free Magic, Spellbook]
      red: [Extra Magic Die, Free Combat, Melee Roll Bonus]
  Clovis:
    body_item: Shield
    skills:
      blue: [Extra Melee Die]
      yellow: [Extra Action]
      orange: [Free Melee, Swordmaster]
      red: [Free Combat, Combat Roll Bonus, Hit And Run]
  Nelly:
    body_item: Dagger
    skills:
      blue: [Free Move]
      yellow: [Extra Action]
      orange: [Bloodlust, Slippery]
      red: [Free Combat, Combat Roll Bonus, Hit And Run]
  Samson:
    body_item: Shield
    skills:
      blue: [Iron Hide]
      yellow: [Extra Action]
      orange: [Extra Combat Die, Melee Roll Bonus]
      red: [Extra Melee Damage, Free Combat, Barbarian]
  Silas:
    body_item: Sword
    skills:
      blue: [Ranged Roll Bonus]
      yellow: [Extra Action]
      orange: [Free Ranged, Point Blank]
      red: [Extra Ranged Die, Free Combat, Iron Rain]

source: published
rows:
  Aaahh!!: 4
  Bag of Rice: 2
  Canned Food: 2
  Water: 2
  Flashlight: 2
  Chainsaw: 2
  Crowbar: 1
  Fire Axe: 1
  Katana: 2
  Kukri: 2
  Machete: 4
  Molotov: 4
  Pistol: 1
  Plenty of Bullets: 3
  Plenty of Shells: 3
  Sawed-Off: 4
  Shotgun: 2
  Sniper Rifle: 2
  Sub-MG: 2

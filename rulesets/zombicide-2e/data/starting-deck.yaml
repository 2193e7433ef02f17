source: published
rows:
  Pistol: 3
  Baseball Bat: 1
  Crowbar: 1
  Fire Axe: 1

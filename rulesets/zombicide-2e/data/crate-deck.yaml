source: published
rows:
  Aaahh!!: 2
  Army Sniper Rifle: 1
  Automatic Shotgun: 1
  Evil Twins: 1
  Golden AK-47: 1
  Golden Kukri: 1
  Gunblade: 1
  Ma's Shotgun: 1
  Nailbat: 1
  Zantetsuken: 1

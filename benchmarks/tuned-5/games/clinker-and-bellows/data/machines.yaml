source: original
rows:
  Coal Chute: {price: 2, prestige: 0, output: {coal: 2}, copies: 3, at: catalogue}
  Ore Crusher: {price: 3, prestige: 1, output: {ore: 1}, copies: 3, at: catalogue}
  Bloomery: {price: 4, prestige: 1, intake: {coal: 1, ore: 1}, output: {iron: 1}, smoke: 1, copies: 4, at: catalogue}
  Gear Press: {price: 5, prestige: 2, intake: {iron: 1, coal: 1}, output: {gear: 1}, smoke: 1, copies: 3, at: catalogue}
  Counting House: {price: 4, prestige: 1, abilities: [Thrift], copies: 2, at: catalogue}
  Tall Chimney: {price: 3, prestige: 1, abilities: [Updraught], copies: 2, at: catalogue}
  Showroom: {price: 5, prestige: 2, abilities: [Patter], copies: 2, at: catalogue}
  Night Bell: {price: 7, prestige: 2, abilities: [Overtime], copies: 2, at: catalogue}

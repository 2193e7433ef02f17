source: original
note: >
  Stand-ins for the printed cards. A row here adds to the same row of published.yaml or
  unconfirmed.yaml, and wins where they differ. Dawn is the fortieth card.

Zombie:
  Sasha: {copies: 3}
  Władek: {copies: 3}
  Griszka: {copies: 3}
  Vlad: {strength: 3}
  Misha: {strength: 2}
  Stepan: {strength: 4}
  Borys: {strength: 3}
  Ivan: {strength: 5, blocks_sight: yes}
  Olympian: {copies: 2, strength: 2, speed: 2}
  Matuszka: {strength: 3, abilities: [Mothers]}
  Nest: {strength: 3, abilities: [Breeds]}
  Cosmonaut: {strength: 2, abilities: [Armoured]}
  Bear: {strength: 4, abilities: [Smashes]}
  Rasputin: {strength: 3, abilities: [Regenerates]}

ZombieCard:
  Kasparov's Brain: {form: object, aim: any_zombie, abilities: [Guides]}
  Fur Hat: {copies: 2, form: object, aim: any_zombie, amount: 1, abilities: [Strengthens]}
  Hostages: {copies: 2, plural: Hostages, form: object, aim: any_zombie, abilities: [Shields]}
  Steroids: {copies: 2, plural: Steroids}
  Pickaxe: {copies: 2}
  Hunger: {copies: 2, aim: any_zombie, abilities: [Urges]}
  Castling: {aim: any_zombie, abilities: [Swaps]}
  Sabotage: {copies: 2, aim: enemy_hand, abilities: [Trashes]}
  Plague: {aim: enemy, amount: 3, abilities: [Depletes]}
  Terror: {copies: 2, form: one_turn, aim: enemy, abilities: [Terrifies]}
  Blizzard: {form: one_turn, aim: enemy, abilities: [Blinds]}

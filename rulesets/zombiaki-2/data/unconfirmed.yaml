source: unconfirmed
note: From an unfinished fan program, whose values may be made up. The deck files fill in the rest.

Zombie:
  Władek: {strength: 4}
  Griszka: {strength: 2}
  Borys: {abilities: [Unshaken]}

ZombieCard:
  Steroids: {aim: any_zombie, abilities: [Heals]}
  Pickaxe: {aim: enemy_object, abilities: [Trashes]}

HumanCard:
  Shot: {aim: nearest_zombie, wounds_given: 1, abilities: [Wounds, Repels]}
  Searchlight: {aim: one_lane, abilities: [Repels]}
  Street on Fire: {aim: one_lane, wounds_given: 1, abilities: [Wounds]}

Car:
  Trabant: {speed: 1}

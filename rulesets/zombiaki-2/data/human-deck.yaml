source: original
note: >
  Stand-ins for the printed cards. A row here adds to the same row of published.yaml or
  unconfirmed.yaml, and wins where they differ.

HumanCard:
  Shot: {copies: 7, shot: yes, needs_sight: yes}
  Shot II:
    {copies: 4, aim: nearest_zombie, shot: yes, needs_sight: yes, abilities: [Wounds, Repels]}
  Sniper:
    {copies: 2, aim: any_zombie, wounds_given: 2, shot: yes, needs_sight: yes, abilities: [Wounds]}
  Burst:
    copies: 2
    aim: nearest_zombie
    wounds_given: 3
    shot: yes
    needs_sight: yes
    abilities: [Pierces]
  Street on Fire: {copies: 2, plural: Streets on Fire}
  Tram Wire: {aim: one_street, wounds_given: 2, abilities: [Wounds]}
  Collapsing Building: {aim: area, wounds_given: 2, abilities: [Wounds]}
  Grenade: {aim: any_zombie, abilities: [Destroys]}
  Searchlight: {copies: 2, needs_sight: yes}
  Siren: {aim: enemy, abilities: [Repels]}
  Water Cannon: {aim: any_zombie, abilities: [Shoves]}
  Raid: {aim: enemy_hand, abilities: [Trashes]}
  Cockcrow: {aim: enemy, amount: 2, abilities: [Depletes]}
  Roadblock: {copies: 2, form: one_turn, aim: one_lane, abilities: [Halts]}
  Curfew: {form: one_turn, aim: enemy, abilities: [Bars]}
  Spotter: {form: one_turn, aim: enemy, abilities: [Spots]}
  Exploding Trap:
    {copies: 2, form: object, aim: empty_space, wounds_given: 3, abilities: [Trap, Wounds]}
  Entangling Trap: {copies: 2, form: object, aim: empty_space, abilities: [Trap, Entangles]}
  Wall: {form: object, aim: empty_space, amount: 6, blocks_sight: yes, abilities: [Barrier]}
  Chains: {plural: Chains, form: object, aim: any_zombie, wounds_given: 1, abilities: [Chafes]}

Car:
  Trabant: {copies: 2, wounds_given: 1, abilities: [Jams, Wounds]}
  Kamaz: {speed: 2, blocks_sight: yes, abilities: [Destroys]}
  Trolleybus: {wounds_given: 2, blocks_sight: yes, abilities: [Bulldozes, Wounds]}

# Laid over yard.yaml: a fixed team, goals in order, and all that a mission can add.
source: original

board:
  legend:
    G: {name: gate, door: yes, from_level: orange}

team: [Bo, Ada]
starting_points: 7
starting_cards:
  Ada: [Club, Knife]
Survivor:
  Bo: {skills: {yellow: [Slippery]}}

in_order: yes
goals: [find the colours, kill the quarry, hold out, deliver the cargo, escape]
colours_to_find: [red]
quarry: [Walker, Walker]
rounds_to_hold: 2
zones_to_clear: [s3, hall]
meeting_point: s4
level_to_reach: orange
permanent_noise: {n1: 3}

objectives:
  Valve: {at: s3, colour: yellow, only_after: red, shuts: [First], gives: [Javelin]}

cargo:
  Anvil: {at: s2, heavy: yes, deliver_to: s3, points: 2}
  Barrel: {at: s2, heavy: yes, deliver_to: s1}
  Letter: {at: s2}

spawn_points:
  Riser: {number: 6, at: porch, from_level: orange}

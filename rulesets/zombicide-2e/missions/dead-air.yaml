game: zombicide-2e
title: Dead Air
description: >
  A helicopter is sweeping the valley, and the church mast could call it. Start the generator in the
  police station, switch on the transmitter at the church, and stay alive until the pilot finds you.
  Once on the air, you will be heard by more than the pilot. No zombie may reach the transmitter.
source: original
win_rate: 76%

board:
  layout:
    - [police, church]
    - [park, cross]
  names:
    mast: church bell

start: park lawn

# One after the other: the rounds count from when the transmitter is on.
in_order: yes
goals: [find the colours, hold out]
colours_to_find: [green]
rounds_to_hold: 4
keep_clear: [mast]

objectives:
  Generator: {at: police desk, colour: yellow, fixed: yes}
  Transmitter: {at: mast, colour: green, fixed: yes, only_after: yellow}

# The aerial hums, and draws the zombies who can see nobody.
permanent_noise:
  mast: 3

crates: [police guns, park hut]

spawn_points:
  Spawn 1: {number: 1, at: cross walk}
  Spawn 2: {number: 2, at: police road, colour: green}
  Spawn 3: {number: 3, at: park path, from_round: 5}

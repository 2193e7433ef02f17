game: zombicide-2e
title: Burn Ward
description: >
  It all began in the isolation ward of St. Jude's, and the first patient never checked out.
  Bullets only annoy him. The lab has alcohol, the linen store has rags. You know the recipe.
  Mind the gas in the boiler room.
source: original
difficulty: hard
time: 1 hour
variants: [dark-zones]
rules: burn-ward.rules

board:
  map: |
    +---------+---------+---------+---------+
    | lab     D hall    Q ward      ward    |
    +---------+         +---------+---------+
    | linen   D lobby     boiler  | alley   |
    +---------+----D----+---------+         +
    | avenue    steps     bay       corner  |
    +---------+---------+---------+---------+
  legend:
    D: [door]
    Q: {door: yes, colours: [blue, green]}
  zones:
    lab: [room, dark]
    hall: [room]
    ward: [room]
    linen: [room]
    lobby: [room]
    boiler: [room, dark]

start: bay

objectives:
  Alcohol: {colour: blue, at: lab, gives: [Molotov]}
  Bedsheet: {colour: green, at: linen, gives: [Molotov]}

starting_zombies:
  ward: Patient 0

spawn_points:
  Avenue: {number: 1, at: avenue}
  Alley: {number: 2, at: alley, from_level: yellow}

# He is the only big one in this story.
zombie_deck:
  Abomination 0/1/1/1: remove
  Abomination 1/1/1/1: remove

goals: [kill Patient 0]

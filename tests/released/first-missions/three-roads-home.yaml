game: zombicide-2e
title: Three Roads Home
description: >
  The convoy broke up in the night, and you woke in pairs at three ends of town. The plan was always
  the same: meet at the church. It is locked, and the blue key is at the school or the police
  station. The water purifier lies beside Amy and Doug, and must get there too. You are home when
  all six of you are inside, and nothing else is.
source: original
win_rate: 65.5%
rules: three-roads-home.rules

board:
  layout:
    - [clinic turned left, market, church]
    - [police turned left, park, school turned right]
    - [depot turned around, cross, motel]
  names:
    sanctuary: church nave
  edges:
    - church bend - sanctuary: {colour: blue}

start: depot yard
goals: [deliver the cargo, regroup]
meeting_point: sanctuary

cargo:
  Purifier: {at: depot yard, heavy: yes, deliver_to: sanctuary}

objectives:
  Church Key: {colour: blue}
  Wrong Key: {colour: red}
hiding_places: [police desk, school hall]

crates: [park hut, cross cafe, market deli]

spawn_points:
  Spawn 1: {number: 1, at: cross walk, from_round: 2}
  Spawn 2: {number: 2, at: police hub, colour: blue}

starting_zombies:
  park lawn: [Walker, Walker, Walker]
  market hub: [Walker, Brute]

team: [Amy, Doug, Elle, Josh, Ned, Wanda]
starting_points: 7
starting_cards:
  Doug: [Crowbar]
  Josh: [Fire Axe]
  Wanda: [Chainsaw]

# A setting of three-roads-home.rules. The others begin at `start`.
strays:
  Elle: clinic bend
  Josh: clinic bend
  Ned: motel sign
  Wanda: motel sign

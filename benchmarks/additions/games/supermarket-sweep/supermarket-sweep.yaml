game: zombicide-2e
title: Supermarket Sweep
description: "Winter's coming and the cupboard's bare. 4 food cards, 10 rounds, no receipts."
source: original
difficulty: easy
time: 30 minutes
board:
  layout:
  - [8V]
  - [6V]
start: 8V S1
exit: 6V S3
last_round: 10
team_size: 4
search_deck:
  Canned Food: 4
  Bag of Rice: 4
  Sniper Rifle: remove
spawn_points:
  Car Park: {number: 1, at: 8V S3}
  Deliveries: {number: 2, at: 6V S1, from_round: 4}
crates: [8V D]
goals:
- gather 4 food cards
- then escape
special_rules:
- the first time a survivor searches 8V B: [say Clean-up on aisle three, spawn 2 Walkers in 8V A]
- when round 8 begins: say The store will be closing shortly

- game: apple-market
  file: game.rules
  kind: wrong attribute read
  old: add fruit.worth to me.coins
  new: add fruit.price to me.coins
- game: apple-market
  file: game.rules
  kind: guard disagrees with capacity
  old: count(me.basket) < 3
  new: count(me.basket) <= 3
- game: apple-market
  file: game.rules
  kind: usage limit omitted
  old: '  once per Turn

    '
  new: ''
- game: apple-market
  file: game.rules
  kind: arguments swapped
  old: reshuffle(sold, deck)
  new: reshuffle(deck, sold)
- game: apple-market
  file: game.rules
  kind: deck never shuffled
  old: hidden, shuffled
  new: hidden
- game: apple-market
  file: data/fruit.csv
  kind: table columns transposed
  old: Melon,4,7
  new: Melon,7,4
- game: apple-market
  file: game.rules
  kind: used piece not discarded
  old: '  put fruit in sold

    '
  new: ''
- game: apple-market
  file: game.rules
  kind: upkeep call omitted
  old: "    me takes an action\n  restock\n"
  new: '    me takes an action

    '
- game: apple-market
  file: data/fruit.csv
  kind: extra digit in data
  old: Plum,3,5
  new: Plum,33,55
- game: apple-market
  file: game.rules
  kind: message disagrees with effect
  old: add 1 to me.coins
  new: add 2 to me.coins
- game: bog-escape
  file: data/items.yaml
  kind: key behind its own lock
  old: 'Key: {at: hut}'
  new: 'Key: {at: shrine}'
- game: bog-escape
  file: data/board.yaml
  kind: edge made one-way
  old: 'reeds - shrine:'
  new: 'reeds -> shrine:'
- game: bog-escape
  file: data/board.yaml
  kind: edge omitted
  old: '  - reeds - shrine: {locked: yes}

    '
  new: ''
- game: bog-escape
  file: game.rules
  kind: any and every confused
  old: every Explorer has
  new: any Explorer has
- game: bog-escape
  file: data/explorers.yaml
  kind: ability not assigned
  old: 'Ranger: {at: camp, abilities: [Surefoot]}'
  new: 'Ranger: {at: camp}'
- game: bog-escape
  file: game.rules
  kind: modifier not tied to owner
  old: set step_cost for owner to 1
  new: set step_cost to 1
- game: bog-escape
  file: game.rules
  kind: phase never called
  old: "      Turn(explorer)\n    Flood\n"
  new: '      Turn(explorer)

    '
- game: bog-escape
  file: game.rules
  kind: copied line not updated
  old: set Scholar.controller
  new: set Ranger.controller
- game: bog-escape
  file: game.rules
  kind: branches swapped
  old: then 2 else 1
  new: then 1 else 2
- game: bog-escape
  file: data/items.yaml
  kind: start location omitted
  old: 'Idol: {at: shrine}'
  new: 'Idol: {copies: 1}'
- game: bog-escape
  file: game.rules
  kind: piece put in the wrong place
  old: put item on me
  new: put item in me.zone
- game: cinder-dice
  file: game.rules
  kind: reset omitted
  old: '  set pot to 0

    '
  new: ''
- game: cinder-dice
  file: game.rules
  kind: counter never advanced
  old: '    add 1 to round

    '
  new: ''
- game: cinder-dice
  file: game.rules
  kind: exact test for a threshold
  old: score >= target
  new: score is target
- game: cinder-dice
  file: game.rules
  kind: compared with itself
  old: dice[1] is dice[2]
  new: dice[1] is dice[1]
- game: cinder-dice
  file: game.rules
  kind: impossible die face
  old: if 1 is in dice
  new: if 0 is in dice
- game: cinder-dice
  file: game.rules
  kind: set instead of add
  old: add pot to me.score
  new: set me.score to pot
- game: cinder-dice
  file: game.rules
  kind: turn not ended
  old: "  say \"{me} banks {pot:point}\"\n  end_turn\n"
  new: '  say "{me} banks {pot:point}"

    '
- game: cinder-dice
  file: game.rules
  kind: early exit omitted
  old: '      stop

    '
  new: ''
- game: cinder-dice
  file: game.rules
  kind: guard always true
  old: victim.charms > 0
  new: victim.charms >= 0
- game: cinder-dice
  file: game.rules
  kind: ranking reversed
  old: highest score, highest charms because "the fire
  new: lowest score, highest charms because "the fire
- game: cinder-dice
  file: game.rules
  kind: index from zero
  old: else if dice[1] is dice[2]
  new: else if dice[0] is dice[1]
- game: duel-of-masks
  file: game.rules
  kind: wrong player affected
  old: add card.venom to me.opponent.poison
  new: add card.venom to me.poison
- game: duel-of-masks
  file: game.rules
  kind: min and max confused
  old: min(me.focus + 2, 5)
  new: max(me.focus + 2, 5)
- game: duel-of-masks
  file: game.rules
  kind: secret left public
  old: pile hand of Card, seen by owner
  new: pile hand of Card
- game: duel-of-masks
  file: data/cards.yaml
  kind: cost above the resource cap
  old: 'Flourish: {price: 4'
  new: 'Flourish: {price: 6'
- game: duel-of-masks
  file: game.rules
  kind: cap omitted
  old: min(me.health + card.healing, full_health)
  new: me.health + card.healing
- game: duel-of-masks
  file: game.rules
  kind: ending tests wrong player
  old: when opponent.health <= 0
  new: when health <= 0
- game: duel-of-masks
  file: game.rules
  kind: sign reversed
  old: subtract 1 from me.poison
  new: add 1 to me.poison
- game: duel-of-masks
  file: data/cards.yaml
  kind: data cell omitted
  old: '{price: 1, block: 2, copies'
  new: '{price: 1, copies'
- game: duel-of-masks
  file: game.rules
  kind: exact test for a threshold
  old: opponent.health <= 0
  new: opponent.health is 0
- game: duel-of-masks
  file: game.rules
  kind: reset in the wrong place
  old: '  me takes actions

    '
  new: "  me takes actions\n  set me.shield to 0\n"
- game: duel-of-masks
  file: game.rules
  kind: refill rule omitted
  old: "  when empty\n    reshuffle(discards, deck)\n"
  new: ''
- game: estate-auction
  file: game.rules
  kind: payment omitted
  old: '    subtract best from buyer.coins

    '
  new: ''
- game: estate-auction
  file: game.rules
  kind: affordability not checked
  old: 0..min(5, player.coins)
  new: 0..5
- game: estate-auction
  file: game.rules
  kind: score term omitted
  old: ' + player.set_bonus'
  new: ''
- game: estate-auction
  file: game.rules
  kind: tiebreak repeats the first key
  old: highest score, highest coins
  new: highest score, highest score
- game: estate-auction
  file: game.rules
  kind: parameter ignored
  old: where style is wanted
  new: where style is painting
- game: estate-auction
  file: data/lots.yaml
  kind: row in wrong category
  old: 'Cuckoo: {style: clock'
  new: 'Cuckoo: {style: silver'
- game: estate-auction
  file: game.rules
  kind: condition negated
  old: while any catalogue
  new: while no catalogue
- game: estate-auction
  file: game.rules
  kind: fixed seat order instead of turn order
  old: p in turn_order where
  new: p in Player where
- game: estate-auction
  file: game.rules
  kind: wrong operator
  old: player.coins / 4
  new: player.coins mod 4
- game: estate-auction
  file: game.rules
  kind: range starts too high
  old: from 0..min
  new: from 1..min
- game: ferry-race
  file: game.rules
  kind: too few pieces for the player count
  old: kind Boat, 4 copies
  new: kind Boat, 3 copies
- game: ferry-race
  file: data/river.yaml
  kind: link points to itself
  old: 'g1: {leads_to: d1}'
  new: 'g1: {leads_to: g1}'
- game: ferry-race
  file: data/river.yaml
  kind: goal made unreachable by data
  old: 'k1: {leads_to: h1}'
  new: 'l1: {leads_to: h1}'
- game: ferry-race
  file: game.rules
  kind: fallback omitted
  old: ', steps) otherwise harbour'
  new: ', steps)'
- game: ferry-race
  file: game.rules
  kind: first and last confused
  old: put boat in first(river)
  new: put boat in last(river)
- game: ferry-race
  file: game.rules
  kind: cost omitted
  old: '  cost 1 from me.coal

    '
  new: ''
- game: ferry-race
  file: game.rules
  kind: and and or confused
  old: depot and boat.coal
  new: depot or boat.coal
- game: ferry-race
  file: game.rules
  kind: comparison reversed
  old: require me.coal < bunker
  new: require me.coal > bunker
- game: ferry-race
  file: game.rules
  kind: statement indented into a branch
  old: "  if boat.zone is harbour\n    arrive(boat.controller)"
  new: "    if boat.zone is harbour\n      arrive(boat.controller)"
- game: ferry-race
  file: game.rules
  kind: brackets misplaced
  old: sum(roll(1)) / 2 + 1
  new: sum(roll(1)) / (2 + 1)
- game: garden-plots
  file: game.rules
  kind: used flag never set
  old: '  set me.dug to true

    '
  new: ''
- game: garden-plots
  file: game.rules
  kind: compared with itself
  old: North.score is South.score
  new: North.score is North.score
- game: garden-plots
  file: game.rules
  kind: filter clause omitted
  old: Zone where not pond and gardener is none
  new: Zone where not pond
- game: garden-plots
  file: game.rules
  kind: both branches the same
  old: return base + 1
  new: return base
- game: garden-plots
  file: data/garden.yaml
  kind: legend entry wrong
  old: 'R: [rich]'
  new: 'R: [pond]'
- game: garden-plots
  file: game.rules
  kind: condition negated
  old: require not me.dug
  new: require me.dug
- game: garden-plots
  file: game.rules
  kind: copied line not updated
  old: '"red" when gardener is South'
  new: '"red" when gardener is North'
- game: garden-plots
  file: game.rules
  kind: wrong player affected
  old: 'Uproot(plot: me.opponent.plots)'
  new: 'Uproot(plot: me.plots)'
- game: garden-plots
  file: game.rules
  kind: count instead of sum
  old: sum(player.plots.harvest)
  new: count(player.plots.harvest)
- game: garden-plots
  file: game.rules
  kind: end check outside its loop
  old: "      if no free_plots\n        finish"
  new: "    if no free_plots\n      finish"
- game: hold-the-keep
  file: game.rules
  kind: win and lose confused
  old: lose when wall <= 0
  new: win when wall <= 0
- game: hold-the-keep
  file: data/numbers.yaml
  kind: setting left out of data
  old: 'starting_stones: 2

    '
  new: ''
- game: hold-the-keep
  file: game.rules
  kind: limit on the wrong period
  old: once per Day
  new: once per Play
- game: hold-the-keep
  file: game.rules
  kind: off-by-one comparison
  old: raider.wounds >= raider.health
  new: raider.wounds > raider.health
- game: hold-the-keep
  file: game.rules
  kind: ability active out of play
  old: when owner is in field and raider is not owner
  new: when raider is not owner
- game: hold-the-keep
  file: game.rules
  kind: modifier cancels the whole effect
  old: subtract 1 from shot_damage
  new: subtract 2 from shot_damage
- game: hold-the-keep
  file: game.rules
  kind: parameter ignored
  old: add amount to raider.wounds
  new: add 1 to raider.wounds
- game: hold-the-keep
  file: game.rules
  kind: statement indented into a loop
  old: '  draw 1 from horde into field'
  new: '    draw 1 from horde into field'
- game: hold-the-keep
  file: game.rules
  kind: wrong source pile
  old: 'action Shoot(raider: field)'
  new: 'action Shoot(raider: horde)'
- game: hold-the-keep
  file: game.rules
  kind: ending inside the loop
  old: '  win because'
  new: '    win because'
- game: hold-the-keep
  file: data/raiders.yaml
  kind: zero copies
  old: '[Drums], copies: 1'
  new: '[Drums], copies: 0'
- game: ink-tricks
  file: data/cards.csv
  kind: duplicate row values
  old: Paper 4,paper,4
  new: Paper 4,paper,3
- game: ink-tricks
  file: data/cards.csv
  kind: row omitted
  old: 'Quill 3,quill,3

    '
  new: ''
- game: ink-tricks
  file: game.rules
  kind: player range exceeds components
  old: for 2 to 3 players
  new: for 2 to 4 players
- game: ink-tricks
  file: game.rules
  kind: reset omitted
  old: '  set led to none

    '
  new: ''
- game: ink-tricks
  file: game.rules
  kind: escape clause omitted
  old: ' or no (me.hand where suit is led)'
  new: ' or led is none'
- game: ink-tricks
  file: game.rules
  kind: statements in wrong order
  old: "  put all Card in deck\n  shuffle deck\n"
  new: "  shuffle deck\n  put all Card in deck\n"
- game: ink-tricks
  file: game.rules
  kind: stale constant after a change
  old: where rank is 5
  new: where rank is 7
- game: ink-tricks
  file: game.rules
  kind: general case shadows special case
  old: "  if card.suit is ink\n    return 10 + card.rank\n  if card.suit is led\n\
    \    return card.rank\n"
  new: "  if card.suit is not led\n    return 0\n  if card.suit is ink\n    return\
    \ 10 + card.rank\n  if card.suit is led\n    return card.rank\n"
- game: lumber-town
  file: game.rules
  kind: copied line not updated
  old: '  set quarry_taken to false'
  new: '  set forest_taken to false'
- game: lumber-town
  file: game.rules
  kind: wrong resource paid
  old: stone_cost from me.stone
  new: stone_cost from me.wood
- game: lumber-town
  file: game.rules
  kind: action in the wrong phase
  old: action Mine during Round
  new: action Mine during Play
- game: lumber-town
  file: game.rules
  kind: line duplicated
  old: '  add building.points to me.fame

    '
  new: "  add building.points to me.fame\n  add building.points to me.fame\n"
- game: lumber-town
  file: game.rules
  kind: threshold out of reach
  old: fame >= 10
  new: fame >= 100
- game: lumber-town
  file: game.rules
  kind: wrong flag tested
  old: require not quarry_taken
  new: require not forest_taken
- game: lumber-town
  file: game.rules
  kind: ability on the wrong row
  old: ability Sawing of Sawmill
  new: ability Sawing of Hut
- game: lumber-town
  file: game.rules
  kind: base value hard-coded past modifiers
  old: add me.timber to me.wood
  new: add 3 to me.wood
- game: market-day
  file: data/goods.csv
  kind: columns swapped in a row
  old: Silk,cloth,4,6
  new: Silk,cloth,6,4
- game: market-day
  file: game.rules
  kind: shuffle omitted
  old: '  shuffle supply

    '
  new: ''
- game: market-day
  file: game.rules
  kind: arguments swapped
  old: reshuffle(discards, supply)
  new: reshuffle(supply, discards)
- game: market-day
  file: game.rules
  kind: guard disagrees with capacity
  old: count(me.cart) < 3
  new: count(me.cart) <= 3
- game: market-day
  file: game.rules
  kind: usage limit omitted
  old: '  once per Turn

    '
  new: ''
- game: market-day
  file: game.rules
  kind: wrong attribute read
  old: cost good.price
  new: cost good.worth
- game: market-day
  file: game.rules
  kind: used piece not discarded
  old: '  put good in discards

    '
  new: ''
- game: market-day
  file: game.rules
  kind: literal instead of setting
  old: repeat days times
  new: repeat 5 times
- game: market-day
  file: game.rules
  kind: fixed seat order instead of turn order
  old: in turn_order
  new: in Player
- game: market-day
  file: game.rules
  kind: fallback action removed
  old: "\naction Pass\n  say \"{me} passes\"\n"
  new: ''
- game: night-vault
  file: data/board.yaml
  kind: edge missing from board
  old: '  - gallery - vault: {locked: yes}

    '
  new: ''
- game: night-vault
  file: data/board.yaml
  kind: edge made one-way
  old: gallery - vault
  new: gallery -> vault
- game: night-vault
  file: data/jewels.yaml
  kind: starting place omitted
  old: 'Opal: {at: gallery}'
  new: 'Opal: {}'
- game: night-vault
  file: data/thieves.yaml
  kind: ability copied from neighbouring row
  old: '[Nimble]'
  new: '[Quiet]'
- game: night-vault
  file: game.rules
  kind: modifier not tied to owner
  old: set noise for owner to 0
  new: set noise to 0
- game: night-vault
  file: game.rules
  kind: flag set the wrong way
  old: set door.locked to false
  new: set door.locked to true
- game: night-vault
  file: game.rules
  kind: goal out of reach
  old: count(loot) >= 3
  new: count(loot) > 3
- game: night-vault
  file: game.rules
  kind: equality test can be jumped over
  old: alarm >= 30
  new: alarm is 30
- game: night-vault
  file: game.rules
  kind: movement filter omitted
  old: ' through (not locked) edges'
  new: ''
- game: night-vault
  file: game.rules
  kind: copied line not adapted
  old: set Locksmith.controller
  new: set Sneak.controller
- game: night-vault
  file: game.rules
  kind: statements in wrong order
  old: "  put me in room\n  add noise(me) to alarm"
  new: "  add noise(me) to alarm\n  put me in room"
- game: pearl-divers
  file: game.rules
  kind: reset omitted
  old: '  set sharks to 0

    '
  new: ''
- game: pearl-divers
  file: game.rules
  kind: counter never advanced
  old: '    add 1 to round

    '
  new: ''
- game: pearl-divers
  file: game.rules
  kind: stop omitted
  old: "    me may \"surface\"\n      bank(me)\n      stop"
  new: "    me may \"surface\"\n      bank(me)"
- game: pearl-divers
  file: game.rules
  kind: overwrite instead of accumulate
  old: add total to diver.score
  new: set diver.score to total
- game: pearl-divers
  file: game.rules
  kind: resource not spent
  old: '      subtract 1 from diver.nets

    '
  new: ''
- game: pearl-divers
  file: data/sea.yaml
  kind: row missing from pile
  old: '  Net: 2

    '
  new: ''
- game: pearl-divers
  file: game.rules
  kind: secret made public
  old: ', hidden, shuffled'
  new: ', shuffled'
- game: pearl-divers
  file: game.rules
  kind: line indented too little
  old: '      tidy

    '
  new: '    tidy

    '
- game: pearl-divers
  file: game.rules
  kind: and/or confused
  old: round >= 12 or any
  new: round >= 12 and any
- game: pearl-divers
  file: game.rules
  kind: duplicate branch condition
  old: else if find is a Net
  new: else if find is a Shark
- game: quarry-duel
  file: data/spells.yaml
  kind: extra digit in data
  old: 'Landslide: {price: 6,'
  new: 'Landslide: {price: 16,'
- game: quarry-duel
  file: data/spells.yaml
  kind: effect column omitted
  old: 'Wall: {price: 1, guard: 3,'
  new: 'Wall: {price: 1,'
- game: quarry-duel
  file: game.rules
  kind: min/max confused
  old: min(me.power + 2, 6)
  new: max(me.power + 2, 6)
- game: quarry-duel
  file: game.rules
  kind: wrong player affected
  old: hurt(opponent(me),
  new: hurt(me,
- game: quarry-duel
  file: game.rules
  kind: wrong winner
  old: opponent(victim) wins
  new: victim wins
- game: quarry-duel
  file: game.rules
  kind: secret made public
  old: pile hand of Spell, seen by owner
  new: pile hand of Spell
- game: quarry-duel
  file: game.rules
  kind: reshuffle omitted
  old: "  when empty\n    reshuffle(spent, deck)\n"
  new: ''
- game: quarry-duel
  file: game.rules
  kind: cap omitted
  old: min(me.life + spell.heal, full_life)
  new: me.life + spell.heal
- game: quarry-duel
  file: game.rules
  kind: turn never ended
  old: "action Done\n  end_turn"
  new: "action Done\n  say \"{me} is done\""
- game: quarry-duel
  file: game.rules
  kind: branches swapped
  old: if pierces then 0 else min(amount, victim.shield)
  new: if pierces then min(amount, victim.shield) else 0
- game: quarry-duel
  file: game.rules
  kind: reset at wrong moment
  old: "  set me.shield to 0\n  set me.power to min(me.power + 2, 6)\n  me takes actions\n"
  new: "  set me.power to min(me.power + 2, 6)\n  me takes actions\n  set me.shield\
    \ to 0\n"
- game: river-run
  file: game.rules
  kind: reset omitted
  old: '    set boat.stuck to false

    '
  new: ''
- game: river-run
  file: game.rules
  kind: item missing from list
  old: shoal, island, gorge
  new: shoal, gorge
- game: river-run
  file: game.rules
  kind: item repeated in list
  old: gorge, pool, spit
  new: gorge, gorge, spit
- game: river-run
  file: game.rules
  kind: brackets omitted
  old: (die + 1) / 2
  new: die + 1 / 2
- game: river-run
  file: game.rules
  kind: too few components for player count
  old: Boat, 4 copies
  new: Boat, 3 copies
- game: river-run
  file: game.rules
  kind: cap omitted
  old: course[min(position(start, course) + steps, count(course))]
  new: course[position(start, course) + steps]
- game: river-run
  file: game.rules
  kind: die range wrong
  old: random(1..6)
  new: random(0..6)
- game: river-run
  file: game.rules
  kind: cost omitted
  old: '  cost 2 from me.stamina

    '
  new: ''
- game: river-run
  file: game.rules
  kind: line indented too far
  old: "  if boat.zone is sea\n    boat.controller wins"
  new: "    if boat.zone is sea\n      boat.controller wins"
- game: river-run
  file: data/river.yaml
  kind: zone attribute omitted
  old: '  island: {water: camp}

    '
  new: ''
- game: sealed-lots
  file: game.rules
  kind: sign reversed
  old: subtract price from buyer.coins
  new: add price to buyer.coins
- game: sealed-lots
  file: game.rules
  kind: affordability check omitted
  old: 0..min(top_bid, player.coins)
  new: 0..top_bid
- game: sealed-lots
  file: game.rules
  kind: highest/lowest confused
  old: with highest bid
  new: with lowest bid
- game: sealed-lots
  file: game.rules
  kind: scoring term omitted
  old: ' + bonus(player) + '
  new: ' + '
- game: sealed-lots
  file: game.rules
  kind: exclusion omitted
  old: Player except buyer
  new: Player
- game: sealed-lots
  file: game.rules
  kind: wrong variable in loop
  old: add 1 to other.coins
  new: add 1 to buyer.coins
- game: sealed-lots
  file: game.rules
  kind: used piece not discarded
  old: '    remove lot

    '
  new: ''
- game: sealed-lots
  file: data/lots.csv
  kind: wrong category in data
  old: Bust,statue
  new: Bust,painting
- game: sealed-lots
  file: game.rules
  kind: tie case swallowed
  old: count(leaders) is 1
  new: count(leaders) >= 1
- game: sealed-lots
  file: game.rules
  kind: ranking keys in wrong order
  old: highest total(player), highest count(gallery)
  new: highest count(gallery), highest total(player)
- game: tower-watch
  file: game.rules
  kind: loop bound off by one
  old: night < 6
  new: night <= 6
- game: tower-watch
  file: data/raiders.yaml
  kind: roll target unattainable
  old: 'armour: 5'
  new: 'armour: 8'
- game: tower-watch
  file: game.rules
  kind: listener at wrong time
  old: after wound
  new: before wound
- game: tower-watch
  file: game.rules
  kind: flag never raised
  old: '  set repaired to true

    '
  new: ''
- game: tower-watch
  file: game.rules
  kind: equality test can be jumped over
  old: walls <= 0
  new: walls is 0
- game: tower-watch
  file: data/road.yaml
  kind: wall cuts the map
  old: field    gate
  new: field  | gate
- game: tower-watch
  file: game.rules
  kind: shuffle omitted
  old: hidden, shuffled
  new: hidden
- game: tower-watch
  file: game.rules
  kind: condition never met in practice
  old: target.zone is gate
  new: target.zone is keep
- game: tower-watch
  file: game.rules
  kind: caption shows wrong value
  old: '{arrows} arrows'
  new: '{walls} arrows'
- game: tower-watch
  file: data/raiders.yaml
  kind: zero in data
  old: 'speed: 2'
  new: 'speed: 0'
- game: orchard-plots
  file: game.rules
  kind: reset omitted
  old: '  set passes to 0

    '
  new: ''
- game: orchard-plots
  file: game.rules
  kind: and/or confused
  old: (no trees(me)) or adjoins
  new: (no trees(me)) and adjoins
- game: orchard-plots
  file: game.rules
  kind: wrong winner
  old: Pear wins because
  new: Plum wins because
- game: orchard-plots
  file: game.rules
  kind: compared with itself
  old: harvest(Pear) > harvest(Plum)
  new: harvest(Pear) > harvest(Pear)
- game: orchard-plots
  file: game.rules
  kind: tie case swallowed
  old: harvest(Plum) > harvest(Pear)
  new: harvest(Plum) >= harvest(Pear)
- game: orchard-plots
  file: game.rules
  kind: starting value omitted
  old: 'seeds: number = 1'
  new: 'seeds: number'
- game: orchard-plots
  file: game.rules
  kind: any/every confused
  old: any (Zone next to plot) has pond
  new: every (Zone next to plot) has pond
- game: orchard-plots
  file: game.rules
  kind: filter clause omitted
  old: not pond and grower is none
  new: grower is none
- game: orchard-plots
  file: game.rules
  kind: parameter ignored for a constant
  old: Zone where grower is player
  new: Zone where grower is Plum
- game: orchard-plots
  file: game.rules
  kind: same symbol for both sides
  old: symbol "E"
  new: symbol "U"
- game: shed-it
  file: game.rules
  kind: secret leaked in message
  old: say "You draw {card}" to me
  new: say "{me} draws a {card.hue} {card.pips}"
- game: shed-it
  file: game.rules
  kind: wrong end of pile
  old: last(discards)
  new: first(discards)
- game: shed-it
  file: game.rules
  kind: highest/lowest confused
  old: rank by lowest
  new: rank by highest
- game: shed-it
  file: game.rules
  kind: set-up step omitted
  old: '  draw 1 from deck into discards

    '
  new: ''
- game: shed-it
  file: game.rules
  kind: copied line not adapted
  old: after Shed when card.pips is 2
  new: after Shed when card.pips is 1
- game: shed-it
  file: data/cards.csv
  kind: row copied and not adapted
  old: Blue Four,blue,4
  new: Blue Four,blue,3
- game: shed-it
  file: game.rules
  kind: condition names value no card has
  old: or card.pips is 6
  new: or card.pips is 7
- game: shed-it
  file: game.rules
  kind: visibility reversed
  old: seen by owner
  new: seen by others
- game: shed-it
  file: game.rules
  kind: wrong player affected
  old: let victim = player_after(me)
  new: let victim = player_before(me)
- game: windmill-village
  file: game.rules
  kind: limit counted over wrong period
  old: "action Farm during Turn\n  once per Season"
  new: "action Farm during Turn\n  once per Turn"
- game: windmill-village
  file: game.rules
  kind: action tied to wrong phase
  old: action Quarry during Turn
  new: action Quarry during Season
- game: windmill-village
  file: game.rules
  kind: paid from wrong resource
  old: masonry from me.stone
  new: masonry from me.wood
- game: windmill-village
  file: game.rules
  kind: negation dropped
  old: require not owns
  new: require owns
- game: windmill-village
  file: game.rules
  kind: sign reversed
  old: '- 2 * player.hunger'
  new: + 2 * player.hunger
- game: windmill-village
  file: game.rules
  kind: line duplicated
  old: '  pass_first_player

    '
  new: "  pass_first_player\n  pass_first_player\n"
- game: windmill-village
  file: game.rules
  kind: modifier on wrong value
  old: add 1 to logs when
  new: add 1 to crop when
- game: windmill-village
  file: game.rules
  kind: call omitted
  old: "  for each player in Player\n    feed(player)\n"
  new: ''
- game: windmill-village
  file: game.rules
  kind: boundary comparison wrong
  old: player.grain >= upkeep
  new: player.grain > upkeep

- game: barrow
  file: game.rules
  kind: a value that may be none
  old: "  if find is not none\n    say"
  new: '  say'
- game: gavel
  file: game.rules
  kind: a value that may be none
  old: "  if lot is none\n    stop\n  set high_bid to lot.reserve\n  set high_bidder\
    \ to none\n"
  new: "  set high_bid to lot.reserve\n  set high_bidder to none\n  say \"{high_bidder.cash}\
    \ is the purse to beat\"\n"
- game: deepdive
  file: game.rules
  kind: a value that may be none
  old: "  if relic is none\n    stop\n"
  new: ''
- game: deepdive
  file: game.rules
  kind: a value that may be none
  old: depth_bonus[depth] otherwise 0
  new: depth_bonus[depth]
- game: barrow
  file: game.rules
  kind: a value that may be none
  old: "  if any steps\n    put walker"
  new: '  put walker'
- game: gavel
  file: game.rules
  kind: a value that may be none
  old: '    if high_bidder is none

    '
  new: '    if high_bidder is not none

    '
- game: millbrook
  file: game.rules
  kind: an empty range or choice
  old: helping from 1..2
  new: helping from 2..1
- game: gavel
  file: game.rules
  kind: an empty range or choice
  old: '  require any me.gallery else "nothing to pawn"

    '
  new: ''
- game: barrow
  file: game.rules
  kind: an empty range or choice
  old: '  if any Hero in beast.zone'
  new: '  if no Hero in beast.zone'
- game: millbrook
  file: game.rules
  kind: an empty range or choice
  old: 'partner: Player except me'
  new: 'partner: Player except Player'
- game: deepdive
  file: game.rules
  kind: an empty range or choice
  old: handful from 1..3
  new: handful from 1..depth
- game: millbrook
  file: game.rules
  kind: a thing compared with itself
  old: if worker_owner.placed < worker_owner.workers
  new: if worker_owner.workers <= worker_owner.workers
- game: gavel
  file: game.rules
  kind: a thing compared with itself
  old: if buyer is seller
  new: if buyer is buyer
- game: deepdive
  file: game.rules
  kind: a thing compared with itself
  old: mark.banked > me.banked
  new: mark.banked > mark.banked
- game: barrow
  file: game.rules
  kind: a thing compared with itself
  old: has wounds >= health
  new: has health >= health
- game: deepdive
  file: game.rules
  kind: a thing compared with itself
  old: if gain > me.best_dive
  new: if gain > gain
- game: barrow
  file: game.rules
  kind: duplicate branches
  old: wound(target, beast.bite - 1)
  new: wound(target, beast.bite)
- game: deepdive
  file: game.rules
  kind: duplicate branches
  old: put relic under wreck
  new: put relic in finder.shelf
- game: millbrook
  file: game.rules
  kind: duplicate branches
  old: '    return 4

    '
  new: '    return 5

    '
- game: gavel
  file: game.rules
  kind: duplicate branches
  old: return work.worth - 1
  new: return work.worth
- game: deepdive
  file: game.rules
  kind: duplicate branches
  old: '    add 1 to sharks'
  new: '    add 1 to haul'
- game: deepdive
  file: game.rules
  kind: duplicate conditions
  old: else if result is bubble
  new: else if result is coral
- game: millbrook
  file: game.rules
  kind: duplicate conditions
  old: else if player.workers >= 3
  new: else if player.workers >= 4
- game: gavel
  file: game.rules
  kind: duplicate conditions
  old: debtor.loans > 0 and debtor.cash >= 1
  new: debtor.cash >= 1 and debtor.cash >= 1
- game: millbrook
  file: game.rules
  kind: duplicate conditions
  old: require partner.coins >= 1 else
  new: require me.wood >= 2 else
- game: barrow
  file: game.rules
  kind: duplicate conditions
  old: else if blow < foe.toughness - 2
  new: else if foe.toughness <= blow
- game: millbrook
  file: game.rules
  kind: a flag or counter never reset
  old: '      set player.has_traded to false

    '
  new: ''
- game: millbrook
  file: game.rules
  kind: a flag or counter never reset
  old: "    for each site in Site\n      set site.crowd to 0\n"
  new: ''
- game: barrow
  file: game.rules
  kind: a flag or counter never reset
  old: '  set me.guarding to false

    '
  new: ''
- game: barrow
  file: game.rules
  kind: a flag or counter never reset
  old: '        set noise to 0

    '
  new: ''
- game: gavel
  file: game.rules
  kind: a flag or counter never reset
  old: set guest.passed to false
  new: set guest.passed to true
- game: deepdive
  file: game.rules
  kind: a flag or counter never reset
  old: '  set haul to 0

    '
  new: '  set sharks to 0

    '
- game: barrow
  file: game.rules
  kind: a change overwritten before it is read
  old: '  set me.energy to 3

    '
  new: "  if me.wounds is 0\n    add 1 to me.energy\n  set me.energy to 3\n"
- game: gavel
  file: game.rules
  kind: a change overwritten before it is read
  old: "  if buyer is seller\n    set fee to 0"
  new: '  set fee to 0'
- game: deepdive
  file: game.rules
  kind: a change overwritten before it is read
  old: '  add gain to me.banked

    '
  new: "  set gain to haul\n  add gain to me.banked\n"
- game: millbrook
  file: game.rules
  kind: a change overwritten before it is read
  old: '  add site.pay to me.coins'
  new: '  set me.food to site.pay'
- game: deepdive
  file: game.rules
  kind: a change overwritten before it is read
  old: '  set depth to 0

    '
  new: '  set me.air to 0

    '
- game: gavel
  file: game.rules
  kind: a change overwritten before it is read
  old: '  set high_bidder to none

    '
  new: "  set high_bidder to none\n  set high_bid to 0\n"
- game: millbrook
  file: game.rules
  kind: a loop that ignores its variable
  old: feed(farmer)
  new: feed(first_player)
- game: gavel
  file: game.rules
  kind: a loop that ignores its variable
  old: set guest.passed to false
  new: set auctioneer.passed to false
- game: deepdive
  file: game.rules
  kind: a loop that ignores its variable
  old: resolve(me, face)
  new: resolve(me, first(shown))
- game: barrow
  file: game.rules
  kind: a loop that ignores its variable
  old: Turn(adventurer)
  new: Turn(Brenna)
- game: gavel
  file: game.rules
  kind: a loop that ignores its variable
  old: sum(appraisal(work) for each work in player.gallery)
  new: sum(appraisal(first(player.gallery)) for each work in player.gallery)
- game: millbrook
  file: game.rules
  kind: arguments swapped
  old: sell_wood(me, partner)
  new: sell_wood(partner, me)
- game: millbrook
  file: game.rules
  kind: arguments swapped
  old: shortfall(eater.workers, eater.food)
  new: shortfall(eater.food, eater.workers)
- game: barrow
  file: game.rules
  kind: arguments swapped
  old: steps_toward(start, goal)
  new: steps_toward(goal, start)
- game: gavel
  file: game.rules
  kind: arguments swapped
  old: settle(high_bidder, auctioneer, lot)
  new: settle(auctioneer, high_bidder, lot)
- game: gavel
  file: game.rules
  kind: arguments swapped
  old: commission(high_bid, 3)
  new: commission(3, high_bid)
- game: deepdive
  file: game.rules
  kind: arguments swapped
  old: gap(leader, rival)
  new: gap(rival, leader)
- game: deepdive
  file: game.rules
  kind: an ending hidden by an earlier one
  old: when count(shelf) >= 5 because
  new: when total(player) >= target + 10 because
- game: barrow
  file: game.rules
  kind: an ending hidden by an earlier one
  old: win when no Monster because
  new: win when riches >= 25 and every Hero is in gate because
- game: millbrook
  file: game.rules
  kind: an ending hidden by an earlier one
  old: a player wins when count(estate) >= 5 because
  new: 'tie when round >= last_round because "nobody finished a street"

    a player wins when count(estate) >= 5 because'
- game: gavel
  file: game.rules
  kind: an ending hidden by an earlier one
  old: "    pass_first_player\n  rank by"
  new: "    pass_first_player\n  tie because \"the sale is over\"\n  rank by"
- game: barrow
  file: game.rules
  kind: an ending hidden by an earlier one
  old: lose when torch <= 0 because "the torch goes out"
  new: 'lose when torch <= 0 because "the torch goes out"

    win when torch <= 0 and every Hero is in gate because "you slip out in the dark"'
- game: millbrook
  file: game.rules
  kind: a cost that can overdraw
  old: require me.coins >= plan.coin_cost
  new: require me.coins >= plan.wood_cost
- game: barrow
  file: game.rules
  kind: a cost that can overdraw
  old: require me.energy >= 2
  new: require me.energy >= 1
- game: gavel
  file: game.rules
  kind: a cost that can overdraw
  old: cost 6 from me.cash
  new: subtract 6 from me.cash
- game: millbrook
  file: game.rules
  kind: a cost that can overdraw
  old: '  require me.wood >= 2 else "you need two wood"

    '
  new: ''
- game: gavel
  file: game.rules
  kind: a cost that can overdraw
  old: debtor.loans > 0 and debtor.cash >= 1
  new: debtor.loans > 0
- game: deepdive
  file: game.rules
  kind: a cost that can overdraw
  old: cost 2 from me.air
  new: subtract 2 from me.air
- game: deepdive
  file: game.rules
  kind: a resource that only rises
  old: cost 1 from me.charms
  new: require me.charms >= 1 else "you have no charm"
- game: barrow
  file: game.rules
  kind: a resource that only rises
  old: cost 2 from me.gold
  new: require me.gold >= 2 else "a salve costs 2 gold"
- game: gavel
  file: game.rules
  kind: a resource that only rises
  old: '  subtract 1 from me.loans'
  new: '  add 1 to me.loans'
- game: barrow
  file: game.rules
  kind: a resource that only rises
  old: subtract 1 from torch
  new: add 1 to torch
- game: millbrook
  file: game.rules
  kind: a resource that only rises
  old: "    set eater.food to 0\n  else\n    subtract eater.workers from eater.food\n"
  new: ''
- game: barrow
  file: data/numbers.yaml
  kind: a repeated entry in a list of data
  old: tomb, shrine]
  new: tomb, well]
- game: barrow
  file: data/heroes.yaml
  kind: a repeated entry in a list of data
  old: '[Fierce, Tough]'
  new: '[Fierce, Fierce]'
- game: gavel
  file: data/numbers.yaml
  kind: a repeated entry in a list of data
  old: '[1, 2, 3, 5]'
  new: '[1, 2, 2, 5]'
- game: gavel
  file: data/numbers.yaml
  kind: a repeated entry in a list of data
  old: '[dutch, modern]'
  new: '[dutch, modern, dutch]'
- game: barrow
  file: data/map.yaml
  kind: a repeated entry in a list of data
  old: '  - shrine - crypt

    '
  new: '  - well - crypt

    '
- game: millbrook
  file: data/buildings.yaml
  kind: a value far outside its column
  old: 'coin_cost: 2, points: 5'
  new: 'coin_cost: 2, points: 55'
- game: barrow
  file: data/monsters.yaml
  kind: a value far outside its column
  old: 'toughness: 6,'
  new: 'toughness: 66,'
- game: gavel
  file: data/paintings.yaml
  kind: a value far outside its column
  old: 'worth: 9, reserve: 4'
  new: 'worth: 9, reserve: 400'
- game: deepdive
  file: data/relics.csv
  kind: a value far outside its column
  old: Bell,4,3
  new: Bell,4,34
- game: millbrook
  file: data/buildings.yaml
  kind: a value far outside its column
  old: 'wood_cost: 5,'
  new: 'wood_cost: -50,'
- game: barrow
  file: data/loot.csv
  kind: a row that is really a heading or a slipped key
  old: Goblet,3,,hoard
  new: 'TREASURES,0,,

    Goblet,3,,hoard'
- game: barrow
  file: data/monsters.yaml
  kind: a row that is really a heading or a slipped key
  old: '  Wight: {toughness: 7, bite: 2, bounty: 4, at: tomb}'
  new: "  Wight: {toughness: 7, bite: 2, bounty: 4, at: tomb}\n  copies: {toughness:\
    \ 7, bite: 2, bounty: 4}"
- game: millbrook
  file: data/sites.yaml
  kind: a row that is really a heading or a slipped key
  old: '  Sawpit: {room: 1, timber: 1, pay: 2, at: village}'
  new: "  Sawpit: {room: 1, timber: 1, at: village}\n  pay: {room: 2}"
- game: gavel
  file: data/paintings.yaml
  kind: a row that is really a heading or a slipped key
  old: '  Lilies:'
  new: "  French school: {school: french, worth: 0, reserve: 0}\n  Lilies:"
- game: deepdive
  file: data/relics.csv
  kind: a row that is really a heading or a slipped key
  old: Cannon,4,4,wreck
  new: 'Name,0,0,

    Cannon,4,4,wreck'
- game: marches
  file: game.rules
  kind: a value that may be none
  old: "      if province.ruler is not none\n        add province"
  new: '      add province'
- game: furrows
  file: game.rules
  kind: a value that may be none
  old: = field.crop is not none and field.growth
  new: = field.growth
- game: furrows
  file: game.rules
  kind: a value that may be none
  old: "  add field.crop.crop_yield to me.barn[field.crop]\n  set field.crop to none"
  new: "  set field.crop to none\n  add field.crop.crop_yield to me.barn[field.crop]"
- game: nightjob
  file: game.rules
  kind: a value that may be none
  old: if alarm >= 4 and any ways
  new: if alarm >= 4
- game: marches
  file: game.rules
  kind: a value that may be none
  old: if province.ruler is not none
  new: if province.ruler is none
- game: guildhall
  file: game.rules
  kind: a value that may be none
  old: '    while any me.hand

    '
  new: '    repeat 5 times

    '
- game: marches
  file: game.rules
  kind: an empty range or choice
  old: 1..garrison(me, origin)
  new: garrison(me, origin)..0
- game: guildhall
  file: game.rules
  kind: an empty range or choice
  old: '  require any me.discards else "nothing to scrap"

    '
  new: ''
- game: furrows
  file: game.rules
  kind: an empty range or choice
  old: require any me.barn else
  new: require no me.barn else
- game: nightjob
  file: game.rules
  kind: an empty range or choice
  old: mate is not me and any me.bag
  new: mate is not me and any mate.bag
- game: furrows
  file: game.rules
  kind: an empty range or choice
  old: if weather is 1
  new: if weather is in 2..1
- game: guildhall
  file: game.rules
  kind: an empty range or choice
  old: '    put me.played in me.discards

    '
  new: "    put me.played in me.discards\n    me may choose a keepsake from me.played\n      put keepsake in me.deck\n"
- game: marches
  file: game.rules
  kind: a thing compared with itself
  old: when round >= last_round
  new: when last_round >= last_round
- game: guildhall
  file: game.rules
  kind: a thing compared with itself
  old: other is not card
  new: other is not other
- game: furrows
  file: game.rules
  kind: a thing compared with itself
  old: field.growth >= field.crop.days
  new: field.growth >= field.growth
- game: nightjob
  file: game.rules
  kind: a thing compared with itself
  old: require mate is not me
  new: require mate is not mate
- game: guildhall
  file: game.rules
  kind: a thing compared with itself
  old: where it is in card.guilds
  new: where it is in other.guilds
- game: marches
  file: game.rules
  kind: duplicate branches
  old: subtract 1 from land.troops[me]
  new: subtract 1 from land.troops[foe]
- game: furrows
  file: game.rules
  kind: duplicate branches
  old: add 2 to plot.growth
  new: add 1 to plot.growth
- game: nightjob
  file: game.rules
  kind: duplicate branches
  old: else prize.noise + 2
  new: else prize.noise
- game: guildhall
  file: game.rules
  kind: duplicate branches
  old: else card.price
  new: else max(1, card.price - 1)
- game: furrows
  file: game.rules
  kind: duplicate branches
  old: add 1 to neighbour.water
  new: add 2 to neighbour.water
- game: marches
  file: game.rules
  kind: duplicate conditions
  old: else if result >= 4
  new: else if result >= 6
- game: marches
  file: game.rules
  kind: duplicate conditions
  old: and garrison(foe, land) > 0
  new: and garrison(me, land) > 0
- game: furrows
  file: game.rules
  kind: duplicate conditions
  old: else if weather >= 5
  new: else if weather is 1
- game: nightjob
  file: game.rules
  kind: duplicate conditions
  old: require alarm >= 2 else
  new: require bribes > 0 else
- game: guildhall
  file: game.rules
  kind: duplicate conditions
  old: when no stock or week > 14
  new: when week > 14 or week > 14
- game: marches
  file: game.rules
  kind: a flag or counter never reset
  old: '    set me.has_marched to false

    '
  new: ''
- game: guildhall
  file: game.rules
  kind: a flag or counter never reset
  old: set me.scrapped to false
  new: set me.scrapped to true
- game: furrows
  file: game.rules
  kind: a flag or counter never reset
  old: '  set sold_today to 0

    '
  new: ''
- game: nightjob
  file: game.rules
  kind: a flag or counter never reset
  old: '  set me.hiding to false

    '
  new: ''
- game: guildhall
  file: game.rules
  kind: a flag or counter never reset
  old: '    set me.force to 0

    '
  new: ''
- game: furrows
  file: game.rules
  kind: a flag or counter never reset
  old: '      set plot.watered to false

    '
  new: ''
- game: marches
  file: game.rules
  kind: a change overwritten before it is read
  old: "      else\n        set land.ruler to none"
  new: '      set land.ruler to none'
- game: guildhall
  file: game.rules
  kind: a change overwritten before it is read
  old: "  add card.coins to player.purse\n  add card.might to player.force"
  new: "  set player.purse to card.coins\n  set player.purse to card.might"
- game: furrows
  file: game.rules
  kind: a change overwritten before it is read
  old: '  set sold_today to 0

    '
  new: "  set sold_today to 0\n  set me.stamina to 2\n"
- game: nightjob
  file: game.rules
  kind: a change overwritten before it is read
  old: '  set me.steps to me.speed

    '
  new: "  if any me.bag\n    subtract 1 from me.steps\n  set me.steps to me.speed\n"
- game: marches
  file: game.rules
  kind: a change overwritten before it is read
  old: '  ready:

    '
  new: "  ready:\n    add count(realm(me)) to me.orders\n"
- game: marches
  file: game.rules
  kind: a loop that ignores its variable
  old: add 1 + sum(realm(lord).tax) to lord.gold
  new: add 1 + sum(realm(first_player).tax) to first_player.gold
- game: guildhall
  file: game.rules
  kind: a loop that ignores its variable
  old: '      Turn(player)'
  new: '      Turn(first_player)'
- game: furrows
  file: game.rules
  kind: a loop that ignores its variable
  old: set season to quarter
  new: set season to spring
- game: nightjob
  file: game.rules
  kind: a loop that ignores its variable
  old: "      if not suspect.hiding and suspect.nerve > 0\n        subtract 1 from suspect.nerve"
  new: "      if not quarry.hiding and quarry.nerve > 0\n        subtract 1 from quarry.nerve"
- game: nightjob
  file: game.rules
  kind: a loop that ignores its variable
  old: set recruit.controller to
  new: set Fox.controller to
- game: marches
  file: game.rules
  kind: arguments swapped
  old: shift(me, origin, target, size)
  new: shift(me, target, origin, size)
- game: marches
  file: game.rules
  kind: arguments swapped
  old: rout(me, foe, land)
  new: rout(foe, me, land)
- game: guildhall
  file: game.rules
  kind: arguments swapped
  old: reshuffle(player.discards, player.deck)
  new: reshuffle(player.deck, player.discards)
- game: furrows
  file: game.rules
  kind: arguments swapped
  old: quote(good.price, sold_today)
  new: quote(sold_today, good.price)
- game: nightjob
  file: game.rules
  kind: arguments swapped
  old: hand_over(me, mate)
  new: hand_over(mate, me)
- game: nightjob
  file: game.rules
  kind: arguments swapped
  old: steps_toward(guard.zone, quarry.zone)
  new: steps_toward(quarry.zone, guard.zone)
- game: nightjob
  file: game.rules
  kind: an ending hidden by an earlier one
  old: lose when minute >= 15
  new: lose when alarm >= 15
- game: nightjob
  file: game.rules
  kind: an ending hidden by an earlier one
  old: 'win when haul >= 8 because "the crew gets away"

    '
  new: 'win when haul >= 8 because "the crew gets away"

    win when haul >= 14 and alarm < 4 because "the perfect crime"

    '
- game: marches
  file: game.rules
  kind: an ending hidden by an earlier one
  old: a player wins when glory >= 30
  new: 'tie when round >= last_round because "the realm is exhausted"

    a player wins when glory >= 30'
- game: furrows
  file: game.rules
  kind: an ending hidden by an earlier one
  old: a player wins when money >= 40
  new: 'lose when year >= 3 because "the bailiffs come"

    a player wins when money >= 40'
- game: guildhall
  file: game.rules
  kind: an ending hidden by an earlier one
  old: a player wins when trophies >= 12 because "{player} cleared the roads"
  new: rank by highest trophies when no stock or week > 12 because "the roads are cleared"
- game: marches
  file: game.rules
  kind: a cost that can overdraw
  old: '  require me.orders >= 1 else "no orders left"

    '
  new: ''
- game: guildhall
  file: game.rules
  kind: a cost that can overdraw
  old: require me.force >= bandit
  new: require me.purse >= bandit
- game: furrows
  file: game.rules
  kind: a cost that can overdraw
  old: subtract 1 from me.water
  new: subtract 2 from me.water
- game: furrows
  file: game.rules
  kind: a cost that can overdraw
  old: subtract min(2, tenant.money) from
  new: subtract 2 from
- game: nightjob
  file: game.rules
  kind: a cost that can overdraw
  old: require bribes > 0
  new: require bribes >= 0
- game: marches
  file: game.rules
  kind: a cost that can overdraw
  old: '  cost 2 from me.orders

    '
  new: '  subtract 2 from me.orders

    '
- game: marches
  file: game.rules
  kind: a resource that only rises
  old: '  cost 2 from me.gold

    '
  new: '  require me.gold >= 2 else "too poor"

    '
- game: nightjob
  file: game.rules
  kind: a resource that only rises
  old: subtract 1 from bribes
  new: add 1 to bribes
- game: furrows
  file: game.rules
  kind: a resource that only rises
  old: '  subtract 1 from me.barn[good]

    '
  new: ''
- game: nightjob
  file: game.rules
  kind: a resource that only rises
  old: subtract 1 from suspect.nerve
  new: add 1 to suspect.nerve
- game: nightjob
  file: game.rules
  kind: a resource that only rises
  old: subtract 2 from alarm
  new: add 2 to alarm
- game: marches
  file: data/numbers.yaml
  kind: a repeated entry in a list of data
  old: '[2, 4, 6]'
  new: '[2, 4, 4]'
- game: guildhall
  file: data/cards.csv
  kind: a repeated entry in a list of data
  old: '"weavers, smiths"'
  new: '"weavers, weavers"'
- game: furrows
  file: data/crops.yaml
  kind: a repeated entry in a list of data
  old: '[spring, summer, autumn]'
  new: '[spring, summer, spring]'
- game: nightjob
  file: data/crew.yaml
  kind: a repeated entry in a list of data
  old: '[Quiet]'
  new: '[Quiet, Quiet]'
- game: nightjob
  file: data/crew.yaml
  kind: a repeated entry in a list of data
  old: '[locks, wires]'
  new: '[locks, locks]'
- game: marches
  file: data/board.yaml
  kind: a value far outside its column
  old: 'wold: {worth: 2,'
  new: 'wold: {worth: 22,'
- game: guildhall
  file: data/cards.csv
  kind: a value far outside its column
  old: Armourer,5,
  new: Armourer,55,
- game: guildhall
  file: data/stock.yaml
  kind: a value far outside its column
  old: 'Spinner: 4'
  new: 'Spinner: 400'
- game: furrows
  file: data/crops.yaml
  kind: a value far outside its column
  old: 'seed: 3, days: 3,'
  new: 'seed: 3, days: 30,'
- game: nightjob
  file: data/loot.yaml
  kind: a value far outside its column
  old: 'worth: 1, noise: 1, needs: muscle'
  new: 'worth: 1, noise: 100, needs: muscle'
- game: guildhall
  file: data/cards.csv
  kind: a row that is really a heading or a slipped key
  old: Hodman,2,
  new: 'MARKET CARDS,0,0,0,0,,,

    Hodman,2,'
- game: guildhall
  file: data/cards.csv
  kind: a row that is really a heading or a slipped key
  old: Clerk,3,
  new: 'Guild officers,0,0,0,0,,,0

    Clerk,3,'
- game: nightjob
  file: data/museum.yaml
  kind: a row that is really a heading or a slipped key
  old: '  vault: [camera]'
  new: "  vault:\n  camera:"
- game: marches
  file: data/board.yaml
  kind: a row that is really a heading or a slipped key
  old: '  ford: {worth: 1, tax: 1}

    '
  new: "  ford: {worth: 1, tax: 1}\n  borders: {worth: 0, tax: 0}\n"
- game: furrows
  file: data/crops.yaml
  kind: a row that is really a heading or a slipped key
  old: '  kale:'
  new: "  winter crops: {seed: 0, days: 0, crop_yield: 0, price: 0}\n  kale:"

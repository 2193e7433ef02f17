- game: pickle-barge
  file: game.rules
  kind: reset left out
  old: '  set me.purse to 0       # pennies do not keep

    '
  new: ''
- game: pickle-barge
  file: game.rules
  kind: wrong player receives
  old: into rival.discards
  new: into boss.discards
- game: pickle-barge
  file: game.rules
  kind: cost left out
  old: '  cost 1 from me.buys

    '
  new: ''
- game: pickle-barge
  file: game.rules
  kind: pile missing from a total
  old: '[player.deck, player.hand, player.played, player.discards]'
  new: '[player.deck, player.hand, player.played]'
- game: pickle-barge
  file: game.rules
  kind: shuffle left out
  old: '    shuffle player.deck

    '
  new: ''
- game: pickle-barge
  file: game.rules
  kind: copied line reads wrong attribute
  old: add card.extra_buys to me.buys
  new: add card.extra_orders to me.buys
- game: pickle-barge
  file: game.rules
  kind: listener not tied to its owner
  old: "  after work for owner\n    boss chooses"
  new: "  after work\n    boss chooses"
- game: pickle-barge
  file: game.rules
  kind: secret hand left public
  old: pile hand of Card, seen by owner
  new: pile hand of Card
- game: pickle-barge
  file: game.rules
  kind: number differs from ability text
  old: 0..2 scraps
  new: 0..3 scraps
- game: pickle-barge
  file: data/cards.yaml
  kind: minus sign dropped in data
  old: 'renown: -1'
  new: 'renown: 1'
- game: pickle-barge
  file: data/cards.yaml
  kind: ability left off a card
  old: 'extra_cards: 2, abilities: [Taint], '
  new: 'extra_cards: 2, '
- game: pickle-barge
  file: data/cards.yaml
  kind: price typo makes a card dominant
  old: 'Black Walnut: {role: cargo, price: 6'
  new: 'Black Walnut: {role: cargo, price: 2'
- game: bellfounders-lent
  file: game.rules
  kind: off by one in capacity
  old: site.crowd < site.room
  new: site.crowd <= site.room
- game: bellfounders-lent
  file: game.rules
  kind: penalty added instead of subtracted
  old: / 4 - 2 * player.debts
  new: / 4 + 2 * player.debts
- game: bellfounders-lent
  file: game.rules
  kind: copied requirement names wrong site
  old: require Vestry.has_room
  new: require Guildhall.has_room
- game: bellfounders-lent
  file: game.rules
  kind: call left out of an action
  old: '  send(me, Furnace)

    '
  new: ''
- game: bellfounders-lent
  file: game.rules
  kind: clean-up step left out
  old: "  go_home:\n    for each site in Site\n      set site.crowd to 0\n"
  new: ''
- game: bellfounders-lent
  file: game.rules
  kind: rotating start player ignored
  old: for each player in turn_order
  new: for each player in Player
- game: bellfounders-lent
  file: game.rules
  kind: set instead of add
  old: add site.pay to me.coins
  new: set me.coins to site.pay
- game: bellfounders-lent
  file: game.rules
  kind: wrong setting used
  old: me.workers < most_workers
  new: me.workers < weeks
- game: bellfounders-lent
  file: game.rules
  kind: amount differs from message
  old: add [3 bronze] to me.goods
  new: add [2 bronze] to me.goods
- game: bellfounders-lent
  file: game.rules
  kind: spent counter read instead of total
  old: let due = player.workers * wage
  new: let due = player.idle * wage
- game: bellfounders-lent
  file: data/sites.yaml
  kind: copied row yields wrong resource
  old: 'yields: {tin: 2}'
  new: 'yields: {copper: 2}'
- game: bellfounders-lent
  file: data/bells.yaml
  kind: row never placed in its deck
  old: 'fame: 7, copies: 3, at: order_book}'
  new: 'fame: 7, copies: 3}'
- game: saltglass-winter
  file: game.rules
  kind: every instead of any
  old: lose when any Keeper has
  new: lose when every Keeper has
- game: saltglass-winter
  file: game.rules
  kind: clock never advances
  old: "    Night\n    add 1 to day\n"
  new: '    Night

    '
- game: saltglass-winter
  file: game.rules
  kind: max instead of min
  old: min(full_warmth, me.warmth + 2)
  new: max(full_warmth, me.warmth + 2)
- game: saltglass-winter
  file: game.rules
  kind: wrong truth value
  old: set path.drifted to false
  new: set path.drifted to true
- game: saltglass-winter
  file: game.rules
  kind: movement ignores blocked edges
  old: ' through (not drifted) edges'
  new: ''
- game: saltglass-winter
  file: game.rules
  kind: limit in wrong direction
  old: to at most 1
  new: to at least 1
- game: saltglass-winter
  file: game.rules
  kind: lose typed as win
  old: lose when day > last_day
  new: win when day > last_day
- game: saltglass-winter
  file: game.rules
  kind: actor kind left off an action
  old: action Rest by Keeper
  new: action Rest
- game: saltglass-winter
  file: game.rules
  kind: setting raised past the deck size
  old: 'setting last_day: number = 10'
  new: 'setting last_day: number = 14'
- game: saltglass-winter
  file: data/island.yaml
  kind: missing edge cuts off a zone
  old: '  - moor - chapel

    '
  new: ''
- game: saltglass-winter
  file: data/lenses.yaml
  kind: required piece missing from table
  old: '  Green Lens: {at: saltpans}

    '
  new: ''
- game: saltglass-winter
  file: data/weather.yaml
  kind: flag left off the only row with it
  old: 'chill: 3, snows: yes, '
  new: 'chill: 3, '
- game: eel-o-clock
  file: game.rules
  kind: impossible die result
  old: roll_die(6) >= 5
  new: roll_die(6) > 6
- game: eel-o-clock
  file: game.rules
  kind: equality test can be jumped over
  old: if pikes >= pike_limit
  new: if pikes is pike_limit
- game: eel-o-clock
  file: game.rules
  kind: turn not ended after banking
  old: "with a bonus of {bonus}\"\n  end_turn\n"
  new: 'with a bonus of {bonus}"

    '
- game: eel-o-clock
  file: game.rules
  kind: wrong counter reset, twice
  old: '    set pikes to 0

    '
  new: '    set net to 0

    '
- game: eel-o-clock
  file: game.rules
  kind: or instead of and
  old: best_total < target and tide
  new: best_total < target or tide
- game: eel-o-clock
  file: game.rules
  kind: computed bonus never added
  old: add net + bonus to me.smoked
  new: add net to me.smoked
- game: eel-o-clock
  file: game.rules
  kind: transfer reversed
  old: give 2 from victim.smoked to me.smoked
  new: give 2 from me.smoked to victim.smoked
- game: eel-o-clock
  file: game.rules
  kind: negation dropped
  old: require not me.has_lantern
  new: require me.has_lantern
- game: eel-o-clock
  file: game.rules
  kind: same case tested twice
  old: '  if face is elver'
  new: '  if face is eel'
- game: eel-o-clock
  file: game.rules
  kind: early exit dedented
  old: '        stop

    '
  new: '      stop

    '
- game: eel-o-clock
  file: game.rules
  kind: message names wrong player
  old: '"{me} poaches from {victim}"'
  new: '"{me} poaches from {me}"'
- game: eel-o-clock
  file: data/traps.yaml
  kind: die is a face short
  old: '[weed, weed, elver, elver, eel, pike]'
  new: '[weed, weed, elver, elver, eel]'
- game: lichen-parliament
  file: game.rules
  kind: ranking reversed
  old: rank by highest votes
  new: rank by lowest votes
- game: lichen-parliament
  file: game.rules
  kind: remainder that never occurs
  old: season mod 3 is 0
  new: season mod 3 is 3
- game: lichen-parliament
  file: game.rules
  kind: branches swapped
  old: if stone.damp then 1 else 2
  new: if stone.damp then 2 else 1
- game: lichen-parliament
  file: game.rules
  kind: move adds back to its source
  old: add 1 to goal.cover[me]
  new: add 1 to origin.cover[me]
- game: lichen-parliament
  file: game.rules
  kind: wrong argument passed
  old: wither(stone, rival)
  new: wither(stone, me)
- game: lichen-parliament
  file: game.rules
  kind: procedure never called
  old: "    graze\n    if"
  new: '    if'
- game: lichen-parliament
  file: game.rules
  kind: statement indented into a loop
  old: "      Turn(player)\n    graze\n"
  new: "      Turn(player)\n      graze\n"
- game: lichen-parliament
  file: game.rules
  kind: leader not excluded from second place
  old: (present except leaders) with highest
  new: present with highest
- game: lichen-parliament
  file: game.rules
  kind: value compared with itself
  old: stone.cover[me] > stone.cover[rival]
  new: stone.cover[me] > stone.cover[me]
- game: lichen-parliament
  file: game.rules
  kind: free action that can repeat for ever
  old: "  cost 1 from me.vigour\n  put snail"
  new: '  put snail'
- game: lichen-parliament
  file: data/wall.yaml
  kind: two columns swapped in a row
  old: 'first_prize: 6, second_prize: 3'
  new: 'first_prize: 3, second_prize: 6'
- game: lichen-parliament
  file: data/wall.yaml
  kind: edge made one-way
  old: '  - footing - gutter'
  new: '  - footing -> gutter'
- game: moth-hotel
  file: game.rules
  kind: both branches the same
  old: then player_before(player) else
  new: then player_after(player) else
- game: moth-hotel
  file: game.rules
  kind: hand passed to oneself
  old: neighbour(player).passed
  new: player.passed
- game: moth-hotel
  file: game.rules
  kind: copied filter keeps old member
  old: count(player.lobby where sort is porter)
  new: count(player.lobby where sort is bat)
- game: moth-hotel
  file: game.rules
  kind: term missing from a sum
  old: from_guests + from_suppers + from_porters
  new: from_guests + from_porters
- game: moth-hotel
  file: game.rules
  kind: deck never shuffled
  old: pile deck of Card, hidden, shuffled
  new: pile deck of Card, hidden
- game: moth-hotel
  file: game.rules
  kind: scoring after the game has ended
  old: "  hatch\n  rank by highest takings because \"the season is over\"\n"
  new: "  rank by highest takings because \"the season is over\"\n  hatch\n"
- game: moth-hotel
  file: game.rules
  kind: steps in wrong order
  old: "  bat_raid\n  clear_lobbies:\n    for each player in Player\n      put player.lobby in checked_out\n"
  new: "  clear_lobbies:\n    for each player in Player\n      put player.lobby in checked_out\n  bat_raid\n"
- game: moth-hotel
  file: game.rules
  kind: stale literal instead of setting
  old: repeat hand_size times
  new: repeat 5 times
- game: moth-hotel
  file: game.rules
  kind: division upside down
  old: 8 / count(fullest)
  new: count(fullest) / 8
- game: moth-hotel
  file: data/cards.csv
  kind: deck too small for most players
  old: Old Cardigan,woollen,,,12,deck
  new: Old Cardigan,woollen,,,2,deck
- game: moth-hotel
  file: data/cards.csv
  kind: cell left blank takes default
  old: Skylight,lamp,,moon,3
  new: Skylight,lamp,,,3
- game: moth-hotel
  file: data/cards.csv
  kind: extra digit in a cell
  old: Tiger Moth,moth,2,gas
  new: Tiger Moth,moth,22,gas
- game: mildew-undercroft
  file: game.rules
  kind: state not reset on respawn
  old: '  set monster.damage to 0

    '
  new: ''
- game: mildew-undercroft
  file: data/items.yaml
  kind: key placed behind its own lock
  old: 'Iron Key: {at: loot}'
  new: 'Iron Key: {at: vault}'
- game: mildew-undercroft
  file: game.rules
  kind: movement ignores locked doors
  old: Zone next to me.zone through (not locked) edges
  new: Zone next to me.zone
- game: mildew-undercroft
  file: game.rules
  kind: personal ability applies to everyone
  old: set step_cost for owner to 1
  new: set step_cost to 1
- game: mildew-undercroft
  file: game.rules
  kind: clamp uses min instead of max
  old: max(0, patient.wounds - amount)
  new: min(0, patient.wounds - amount)
- game: mildew-undercroft
  file: game.rules
  kind: consumable is never used up
  old: '  remove remedy

    '
  new: ''
- game: mildew-undercroft
  file: game.rules
  kind: wrong attribute used
  old: wound(victim, monster.bite)
  new: wound(victim, monster.toughness)
- game: mildew-undercroft
  file: game.rules
  kind: threshold tested with equality
  old: any Hero has wounds >= health
  new: any Hero has wounds is health
- game: mildew-undercroft
  file: data/heroes.yaml
  kind: ability copied from the row above
  old: 'abilities: [Stalwart]'
  new: 'abilities: [Wader]'
- game: mildew-undercroft
  file: data/board.yaml
  kind: connection missing from the map
  old: '  - gallery - sump

    '
  new: ''
- game: mildew-undercroft
  file: game.rules
  kind: timer ticks inside the wrong loop
  old: "      Turn(hero)\n    Stirring\n    subtract 1 from oil"
  new: "      Turn(hero)\n      subtract 1 from oil\n    Stirring"
- game: mildew-undercroft
  file: game.rules
  kind: equipment bonus left out
  old: roll(attack_dice(me))
  new: roll(me.might)
- game: brackwater-pikes
  file: data/units.csv
  kind: unit on the wrong side
  old: Otter Slinger,otters
  new: Otter Slinger,herons
- game: brackwater-pikes
  file: data/units.csv
  kind: two columns transposed in one row
  old: Otter Pike,otters,1,1,3,1,4
  new: Otter Pike,otters,1,1,1,3,4
- game: brackwater-pikes
  file: data/units.csv
  kind: two units start on one cell
  old: 3,,d1
  new: 3,,b1
- game: brackwater-pikes
  file: game.rules
  kind: per-turn flag never cleared
  old: '    set unit.has_fought to false

    '
  new: ''
- game: brackwater-pikes
  file: game.rules
  kind: negative damage heals
  old: max(0, force(unit) + luck - defence(target))
  new: force(unit) + luck - defence(target)
- game: brackwater-pikes
  file: game.rules
  kind: reward goes to the wrong player
  old: let victor = opponent(commander(victim))
  new: let victor = commander(victim)
- game: brackwater-pikes
  file: game.rules
  kind: aura also helps enemies
  old: when attacker.army is owner.army and gap(attacker, owner) is 1
  new: when gap(attacker, owner) is 1
- game: brackwater-pikes
  file: game.rules
  kind: range off by one
  old: gap(unit, target) <= unit.reach
  new: gap(unit, target) < unit.reach
- game: brackwater-pikes
  file: game.rules
  kind: attacker's stat used for the defender
  old: defence(target))
  new: defence(unit))
- game: brackwater-pikes
  file: game.rules
  kind: unreachable destination treated as near
  old: (steps otherwise 99)
  new: (steps otherwise 0)
- game: brackwater-pikes
  file: game.rules
  kind: last round is skipped
  old: when round > last_round
  new: when round >= last_round
- game: brackwater-pikes
  file: data/field.yaml
  kind: objective missing from the map
  old: '  ..B..

    '
  new: '  .....

    '
- game: gondola-of-quinces
  file: data/orders.yaml
  kind: order exceeds any hold and the supply
  old: 'good: glass, amount: 3'
  new: 'good: glass, amount: 6'
- game: gondola-of-quinces
  file: data/canals.yaml
  kind: a good is sold nowhere
  old: 'sells: lace'
  new: 'sells: salt'
- game: gondola-of-quinces
  file: data/canals.yaml
  kind: one-way link makes a trap
  old: Kilns - Lighthouse
  new: Kilns -> Lighthouse
- game: gondola-of-quinces
  file: data/orders.yaml
  kind: digit dropped from a reward
  old: 'town: Lighthouse, fee: 10'
  new: 'town: Lighthouse, fee: 1'
- game: gondola-of-quinces
  file: game.rules
  kind: spent goods do not return to supply
  old: '[amount good] from me.cargo to stock'
  new: '[amount good] from me.cargo'
- game: gondola-of-quinces
  file: game.rules
  kind: display never refilled
  old: '  draw from post into noticeboard

    '
  new: ''
- game: gondola-of-quinces
  file: game.rules
  kind: capacity off by one
  old: room_left(me) > 0
  new: room_left(me) >= 0
- game: gondola-of-quinces
  file: game.rules
  kind: location requirement forgotten
  old: '  require me.mooring is order.town else "that order is for {order.town}"

    '
  new: ''
- game: gondola-of-quinces
  file: game.rules
  kind: upgrade has no effect because of a hard-coded number
  old: player.hold_size - count(player.cargo)
  new: 3 - count(player.cargo)
- game: gondola-of-quinces
  file: game.rules
  kind: duplicates counted in a set bonus
  old: count(unique(player.filled.town))
  new: count(player.filled.town)
- game: gondola-of-quinces
  file: game.rules
  kind: periodic event can never fire
  old: day mod 4 is 0
  new: day mod 4 is 4
- game: gondola-of-quinces
  file: game.rules
  kind: transfer runs backwards
  old: give [good] from me.cargo to stock
  new: give [good] from stock to me.cargo
- game: widows-gavel
  file: game.rules
  kind: winner never pays
  old: '  subtract high_bid from high_bidder.crowns

    '
  new: ''
- game: widows-gavel
  file: game.rules
  kind: stale leader carried to the next auction
  old: '  set high_bidder to none

    '
  new: ''
- game: widows-gavel
  file: game.rules
  kind: bid may equal the standing bid
  old: else high_bid + 1
  new: else high_bid
- game: widows-gavel
  file: game.rules
  kind: secret announced to everyone
  old: '"You secretly collect {player.passion}" to player'
  new: '"You secretly collect {player.passion}"'
- game: widows-gavel
  file: game.rules
  kind: penalty has the wrong sign
  old: '- dread(player) - debt(player)'
  new: '- dread(player) + debt(player)'
- game: widows-gavel
  file: game.rules
  kind: similar setting confused
  old: player.loans * loan_repayment
  new: player.loans * loan_size
- game: widows-gavel
  file: game.rules
  kind: bonus threshold cannot be reached
  old: category)) >= 4
  new: category)) > 4
- game: widows-gavel
  file: game.rules
  kind: early exit missing
  old: "    put rostrum in unsold\n    stop\n"
  new: '    put rostrum in unsold

    '
- game: widows-gavel
  file: game.rules
  kind: start player never rotates
  old: '    pass_first_player

    '
  new: ''
- game: widows-gavel
  file: game.rules
  kind: or in place of and
  old: lot.haunted and not lot.blessed
  new: lot.haunted or not lot.blessed
- game: widows-gavel
  file: game.rules
  kind: affordability checked against the wrong amount
  old: require amount <= me.crowns
  new: require high_bid <= me.crowns
- game: widows-gavel
  file: data/lots.csv
  kind: component left out of the deck
  old: Cold Spoon,silver,8,3,yes,1,attic
  new: Cold Spoon,silver,8,3,yes,1,
- game: thimblewrack
  file: data/cards.yaml
  kind: card's rank disagrees with its name
  old: 'Spools 5: {suit: spools, rank: 5'
  new: 'Spools 5: {suit: spools, rank: 4'
- game: thimblewrack
  file: data/cards.yaml
  kind: penalty icon missing from one card
  old: 'suit: shears, rank: 7, knots: 2,'
  new: 'suit: shears, rank: 7,'
- game: thimblewrack
  file: game.rules
  kind: deck too small at the highest player count
  old: 'hand_size: number = 6'
  new: 'hand_size: number = 7'
- game: thimblewrack
  file: game.rules
  kind: no shuffle between deals
  old: '  shuffle deck

    '
  new: ''
- game: thimblewrack
  file: game.rules
  kind: hands are public
  old: pile hand of Card, seen by owner
  new: pile hand of Card
- game: thimblewrack
  file: game.rules
  kind: exception missing, so a player can have no legal play
  old: ' or trump_broken or only_trumps else'
  new: ' or trump_broken else'
- game: thimblewrack
  file: game.rules
  kind: suit led read from the wrong end of the pile
  old: first(trick).suit
  new: last(trick).suit
- game: thimblewrack
  file: game.rules
  kind: trick winner does not lead next
  old: '  set leader to winner

    '
  new: ''
- game: thimblewrack
  file: game.rules
  kind: zero cannot be bid
  old: from 0..hand_size
  new: from 1..hand_size
- game: thimblewrack
  file: game.rules
  kind: absolute value forgotten
  old: abs(player.tricks - player.promise)
  new: player.tricks - player.promise
- game: thimblewrack
  file: game.rules
  kind: running score overwritten
  old: add kept_bonus + 2 * player.tricks to player.score
  new: set player.score to kept_bonus + 2 * player.tricks
- game: thimblewrack
  file: game.rules
  kind: a card leaks out of the deck each deal
  old: '  put turned_up in deck

    '
  new: ''
- game: clinker-and-bellows
  file: data/machines.yaml
  kind: intake and output swapped
  old: 'intake: {iron: 1, coal: 1}, output: {gear: 1}'
  new: 'intake: {gear: 1}, output: {iron: 1, coal: 1}'
- game: clinker-and-bellows
  file: data/machines.yaml
  kind: ability left off its card
  old: 'abilities: [Patter], '
  new: ''
- game: clinker-and-bellows
  file: data/numbers.yaml
  kind: entry missing from a price list
  old: 'iron: 5, gear: 9}'
  new: 'iron: 5}'
- game: clinker-and-bellows
  file: data/numbers.yaml
  kind: extra digit in a setting
  old: 'starting_coins: 6'
  new: 'starting_coins: 66'
- game: clinker-and-bellows
  file: game.rules
  kind: machine never exhausts, giving unlimited resources
  old: '  set machine.spent to true

    '
  new: ''
- game: clinker-and-bellows
  file: game.rules
  kind: ability works from the market and for rivals
  old: add 1 to shifts_due when owner is in worker.workshop
  new: add 1 to shifts_due
- game: clinker-and-bellows
  file: game.rules
  kind: discount bypassed by using the printed price
  old: cost asking_price(me, machine) from
  new: cost machine.price from
- game: clinker-and-bellows
  file: game.rules
  kind: amount read after it is cleared
  old: "  let takings = me.store[stuff] * sale_price(me, stuff)\n  set me.store[stuff] to 0\n"
  new: "  set me.store[stuff] to 0\n  let takings = me.store[stuff] * sale_price(me, stuff)\n"
- game: clinker-and-bellows
  file: game.rules
  kind: ability text disagrees with its effect
  old: add 2 to sale_price
  new: add 1 to sale_price
- game: clinker-and-bellows
  file: game.rules
  kind: trigger at the wrong time
  old: after Turn when
  new: before Turn when
- game: clinker-and-bellows
  file: game.rules
  kind: tie-break reversed
  old: lowest soot because
  new: highest soot because
- game: clinker-and-bellows
  file: game.rules
  kind: action's cost forgotten
  old: "action Scavenge(stuff: [coal, ore])\n  cost 1 from me.shifts\n"
  new: 'action Scavenge(stuff: [coal, ore])

    '
- game: mudlark-derby
  file: game.rules
  kind: flag never cleared
  old: '  set me.stuck to false

    '
  new: ''
- game: mudlark-derby
  file: game.rules
  kind: min and max confused
  old: max(racer.progress - steps, 1)
  new: min(racer.progress - steps, 1)
- game: mudlark-derby
  file: game.rules
  kind: effect on the wrong player
  old: fall_back(rival, 1)
  new: fall_back(me, 1)
- game: mudlark-derby
  file: game.rules
  kind: highest and lowest confused
  old: Player with lowest progress
  new: Player with highest progress
- game: mudlark-derby
  file: game.rules
  kind: round counter never advanced
  old: '    add 1 to round

    '
  new: ''
- game: mudlark-derby
  file: game.rules
  kind: unreachable win threshold
  old: when progress >= finish
  new: when progress > finish
- game: mudlark-derby
  file: game.rules
  kind: forgotten end of turn
  old: "  say \"{me} stops for breath\"\n  end_turn\n"
  new: '  say "{me} stops for breath"

    '
- game: mudlark-derby
  file: game.rules
  kind: steps in the wrong order
  old: "  advance(me, stroke.speed)\n  land(me, stroke)\n"
  new: "  land(me, stroke)\n  advance(me, stroke.speed)\n"
- game: mudlark-derby
  file: game.rules
  kind: played card never discarded
  old: '  put stroke in spent

    '
  new: ''
- game: mudlark-derby
  file: game.rules
  kind: wrong attribute paid
  old: cost stroke.effort from
  new: cost stroke.speed from
- game: mudlark-derby
  file: data/strokes.yaml
  kind: cost beyond what anyone can hold
  old: 'speed: 6, effort: 4'
  new: 'speed: 6, effort: 7'
- game: mudlark-derby
  file: data/flats.yaml
  kind: sign slip in board data
  old: 'space 14: {slide: 3}'
  new: 'space 14: {slide: -3}'
- game: moth-and-bodkin
  file: game.rules
  kind: penalty added instead of subtracted
  old: rarities(player) - count(player.jar)
  new: rarities(player) + count(player.jar)
- game: moth-and-bodkin
  file: game.rules
  kind: capacity off by one
  old: count(me.jar) < jar_limit
  new: count(me.jar) <= jar_limit
- game: moth-and-bodkin
  file: game.rules
  kind: wrong setting after copy and paste
  old: mount(me, picked, survey_bonus)
  new: mount(me, picked, kin_bonus)
- game: moth-and-bodkin
  file: game.rules
  kind: score overwritten instead of added to
  old: add gained to collector.acclaim
  new: set collector.acclaim to gained
- game: moth-and-bodkin
  file: game.rules
  kind: helper bypassed, so the discount is lost
  old: cost asking_price(me, moth) from
  new: cost moth.price from
- game: moth-and-bodkin
  file: game.rules
  kind: message disagrees with the amount
  old: add 2 to me.pennies
  new: add 3 to me.pennies
- game: moth-and-bodkin
  file: game.rules
  kind: deck never shuffled
  old: pile crate of Moth, hidden, shuffled
  new: pile crate of Moth, hidden
- game: moth-and-bodkin
  file: game.rules
  kind: choice from the unfiltered collection
  old: 3 moths from matching
  new: 3 moths from me.jar
- game: moth-and-bodkin
  file: game.rules
  kind: impossible requirement
  old: count(unique(me.jar.family)) is 4
  new: count(unique(me.jar.family)) is 5
- game: moth-and-bodkin
  file: game.rules
  kind: counter that a listener waits on is never raised
  old: '  add 1 to collector.cases

    '
  new: ''
- game: moth-and-bodkin
  file: data/moths.csv
  kind: copied row keeps the old family
  old: Lace Plume,plume
  new: Lace Plume,tiger
- game: moth-and-bodkin
  file: data/moths.csv
  kind: extra digit in a price
  old: Royal Tiger,tiger,5,4
  new: Royal Tiger,tiger,55,4
- game: saltwick-vigil
  file: game.rules
  kind: phase never called
  old: "    Volley\n    March\n"
  new: '    March

    '
- game: saltwick-vigil
  file: game.rules
  kind: modifier not tied to its owner
  old: add 1 to armour for owner
  new: add 1 to armour
- game: saltwick-vigil
  file: game.rules
  kind: and written as or
  old: night > nights and no ashore
  new: night > nights or no ashore
- game: saltwick-vigil
  file: game.rules
  kind: exact equality that can be jumped over
  old: lose when wall <= 0
  new: lose when wall is 0
- game: saltwick-vigil
  file: game.rules
  kind: range comparison reversed
  old: <= tower.reach
  new: '>= tower.reach'
- game: saltwick-vigil
  file: game.rules
  kind: upgrade ignored by reading the raw attribute
  old: hit(target, force(tower))
  new: hit(target, tower.power)
- game: saltwick-vigil
  file: game.rules
  kind: action tied to the wrong phase
  old: action Mend during Watch
  new: action Mend during March
- game: saltwick-vigil
  file: game.rules
  kind: line indented into the block above
  old: "      Surge\n    add wage to salt"
  new: "      Surge\n      add wage to salt"
- game: saltwick-vigil
  file: game.rules
  kind: cost left out
  old: '  cost 3 from salt

    '
  new: ''
- game: saltwick-vigil
  file: data/causeway.yaml
  kind: missing edge
  old: '  - pans - sluice

    '
  new: ''
- game: saltwick-vigil
  file: data/towers.yaml
  kind: row left in the box
  old: 'power: 4, copies: 1, at: yard}'
  new: 'power: 4, copies: 1}'
- game: saltwick-vigil
  file: data/numbers.yaml
  kind: game lengthened beyond the deck
  old: 'nights: 8'
  new: 'nights: 12'
- game: the-ninth-oyster
  file: game.rules
  kind: secret pile left public
  old: pile papers of Role, seen by owner
  new: pile papers of Role
- game: the-ninth-oyster
  file: game.rules
  kind: private look shown to everyone
  old: reveal suspect.papers to me
  new: reveal suspect.papers
- game: the-ninth-oyster
  file: game.rules
  kind: tie passes the vote
  old: ayes * 2 > count(Player)
  new: ayes * 2 >= count(Player)
- game: the-ninth-oyster
  file: game.rules
  kind: once-only flag never set
  old: '  set lantern_used to true

    '
  new: ''
- game: the-ninth-oyster
  file: game.rules
  kind: both branches do the same
  old: "  else\n    finish(crew)"
  new: "  else\n    finish(poachers)"
- game: the-ninth-oyster
  file: game.rules
  kind: turn never passes on
  old: set skipper to player_after(skipper)
  new: set skipper to skipper
- game: the-ninth-oyster
  file: game.rules
  kind: list read from zero
  old: value trip = hauls + spoils + 1
  new: value trip = hauls + spoils
- game: the-ninth-oyster
  file: game.rules
  kind: message gives a secret away
  old: say "{me} looks at the papers of {suspect}"
  new: say "{me} looks at the papers of {suspect}, who is with the {first(suspect.papers).side}"
- game: the-ninth-oyster
  file: game.rules
  kind: counter not reset
  old: "    set refusals to 0\n    Voyage"
  new: '    Voyage'
- game: the-ninth-oyster
  file: game.rules
  kind: player range widened without more components
  old: for 4 to 6 players
  new: for 4 to 7 players
- game: the-ninth-oyster
  file: game.rules
  kind: list setting one entry short
  old: '[2, 2, 3, 3, 3]'
  new: '[2, 2, 3, 3]'
- game: the-ninth-oyster
  file: data/roles.yaml
  kind: role on the wrong side
  old: 'Bailiff: {side: crew'
  new: 'Bailiff: {side: poachers'
- game: tallow-quay
  file: game.rules
  kind: source and destination swapped
  old: give [good] from stock to me.goods
  new: give [good] from me.goods to stock
- game: tallow-quay
  file: game.rules
  kind: minus sign dropped
  old: move_price(good, -1)
  new: move_price(good, 1)
- game: tallow-quay
  file: game.rules
  kind: allowance not refreshed each turn
  old: '  set me.deals to deals_per_turn

    '
  new: ''
- game: tallow-quay
  file: game.rules
  kind: goods vanish instead of returning to stock
  old: cost [2 tallow, wick] from me.goods to stock
  new: cost [2 tallow, wick] from me.goods
- game: tallow-quay
  file: game.rules
  kind: debt not cleared on repayment
  old: '  subtract 1 from me.loans

    '
  new: ''
- game: tallow-quay
  file: game.rules
  kind: misplaced brackets
  old: 4 + 2 * player.sheds
  new: (4 + 2) * player.sheds
- game: tallow-quay
  file: game.rules
  kind: ranking the wrong way round
  old: rank by highest fortune(player)
  new: rank by lowest fortune(player)
- game: tallow-quay
  file: game.rules
  kind: limit disagrees with its reason
  old: me.loans < 3
  new: me.loans < 5
- game: tallow-quay
  file: game.rules
  kind: loop body uses a fixed player
  old: 'from player.crowns

    '
  new: 'from first_player.crowns

    '
- game: tallow-quay
  file: game.rules
  kind: good left out of the starting stock
  old: 10 wick, 8 resin, 6 candle
  new: 10 wick, 6 candle
- game: tallow-quay
  file: data/goods.yaml
  kind: bounds swapped
  old: 'lowest_price: 3, highest_price: 11'
  new: 'lowest_price: 11, highest_price: 3'
- game: tallow-quay
  file: data/rumours.yaml
  kind: card with no effect
  old: 'about: wick, shift: 2'
  new: 'about: wick, shift: 0'
- game: quill-and-cinder
  file: game.rules
  kind: ability text disagrees with its effect
  old: add 2 to strike for owner
  new: add 1 to strike for owner
- game: quill-and-cinder
  file: game.rules
  kind: condition always true
  old: while tears > 0
  new: while tears >= 0
- game: quill-and-cinder
  file: game.rules
  kind: own side checked instead of the opponent
  old: no guards(opponent(me))
  new: no guards(me)
- game: quill-and-cinder
  file: game.rules
  kind: wrong local used, leaving one unused
  old: tear(attacker, riposte)
  new: tear(attacker, blow)
- game: quill-and-cinder
  file: game.rules
  kind: repeatable free attack
  old: "  set attacker.ready to false\n  subtract strike"
  new: '  subtract strike'
- game: quill-and-cinder
  file: game.rules
  kind: requirement negated
  old: require attacker.ready else "{attacker} is resting"
  new: require not attacker.ready else "{attacker} is resting"
- game: quill-and-cinder
  file: game.rules
  kind: any written as every
  old: when any Player has nerve <= 0
  new: when every Player has nerve <= 0
- game: quill-and-cinder
  file: game.rules
  kind: parameter ignored
  old: repeat amount times
  new: repeat 1 times
- game: quill-and-cinder
  file: game.rules
  kind: wrong visibility
  old: pile hand of Card, seen by owner
  new: pile hand of Card, seen by others
- game: quill-and-cinder
  file: game.rules
  kind: dead piece sent to the wrong pile
  old: '    put beast in ashes'
  new: '    put beast in library'
- game: quill-and-cinder
  file: data/beasts.yaml
  kind: ability left off its only card
  old: 'hide: 4, abilities: [Guard], '
  new: 'hide: 4, '
- game: quill-and-cinder
  file: data/charms.yaml
  kind: amount under the wrong column
  old: 'ink_cost: 2, balm: 4'
  new: 'ink_cost: 2, burn: 4'
- game: brinewall-vigil
  file: game.rules
  kind: once-a-game power never marked as used
  old: '  set bell_rung to true

    '
  new: ''
- game: brinewall-vigil
  file: game.rules
  kind: temporary flag never cleared
  old: '  set stunned to false

    '
  new: ''
- game: brinewall-vigil
  file: game.rules
  kind: clock never advances
  old: '    add 1 to night

    '
  new: ''
- game: brinewall-vigil
  file: game.rules
  kind: add in place of subtract
  old: subtract crawler.bite from lamp
  new: add crawler.bite to lamp
- game: brinewall-vigil
  file: game.rules
  kind: win written for lose
  old: lose when lamp <= 0
  new: win when lamp <= 0
- game: brinewall-vigil
  file: game.rules
  kind: exact test that a value can jump past
  old: lamp <= 0
  new: lamp is 0
- game: brinewall-vigil
  file: game.rules
  kind: supply never paid from
  old: '  cost 1 from timber

    '
  new: ''
- game: brinewall-vigil
  file: game.rules
  kind: wrong attribute compared
  old: target.wounds >= target.toughness
  new: target.wounds >= target.bite
- game: brinewall-vigil
  file: data/shore.yaml
  kind: missing edge cuts off a zone
  old: '  - mudflat - smokehouse

    '
  new: ''
- game: brinewall-vigil
  file: data/omens.yaml
  kind: row lacks its starting place
  old: 'copies: 1, at: omens}'
  new: 'copies: 1}'
- game: brinewall-vigil
  file: game.rules
  kind: discards sent to the wrong pile
  old: draw from omens into old_omens
  new: draw from omens into omens
- game: quoinstep
  file: game.rules
  kind: wrong player wins
  old: builder wins because
  new: opponent(builder) wins because
- game: quoinstep
  file: game.rules
  kind: call to the win check left out
  old: '  check_line(me, cell)

    '
  new: ''
- game: quoinstep
  file: game.rules
  kind: wrong variable in a requirement
  old: require is_free(goal)
  new: require is_free(origin)
- game: quoinstep
  file: game.rules
  kind: move leaves the old cell marked
  old: '  set origin.mark to none

    '
  new: ''
- game: quoinstep
  file: game.rules
  kind: once-a-game power starts spent
  old: 'track has_chisel: flag = true'
  new: 'track has_chisel: flag'
- game: quoinstep
  file: game.rules
  kind: or for and
  old: cell.mark is none and not cell.well
  new: cell.mark is none or not cell.well
- game: quoinstep
  file: game.rules
  kind: any for every in the ending
  old: when every Player has stones is 0
  new: when any Player has stones is 0
- game: quoinstep
  file: game.rules
  kind: line longer than the board
  old: 'line_length: number = 4'
  new: 'line_length: number = 6'
- game: quoinstep
  file: data/yard.yaml
  kind: legend omits a flag
  old: 'Q: {quoin: yes, worth: 2}'
  new: 'Q: {worth: 2}'
- game: quoinstep
  file: game.rules
  kind: symbol copied and not changed
  old: symbol "X" when mark is Slate
  new: symbol "O" when mark is Slate
- game: quoinstep
  file: game.rules
  kind: bonus goes to the wrong seat
  old: add 1 to Slate.nudges
  new: add 1 to Chalk.nudges
- game: mothwing-cabinet
  file: game.rules
  kind: thing compared with itself
  old: moth.type is twin.type
  new: moth.type is moth.type
- game: mothwing-cabinet
  file: game.rules
  kind: pieces compared in place of their rows
  old: if moth.type is twin.type
  new: if moth is twin
- game: mothwing-cabinet
  file: game.rules
  kind: secret pile left public
  old: holds 1, hidden
  new: holds 1
- game: mothwing-cabinet
  file: game.rules
  kind: private look shown to all
  old: reveal drawer.inside to me
  new: reveal drawer.inside
- game: mothwing-cabinet
  file: game.rules
  kind: deck not shuffled
  old: pile crate of Moth, hidden, shuffled
  new: pile crate of Moth, hidden
- game: mothwing-cabinet
  file: game.rules
  kind: per-turn counter never reset
  old: '  set me.streak to 0

    '
  new: ''
- game: mothwing-cabinet
  file: data/moths.csv
  kind: odd number of copies
  old: Pear Thief,2,orchard,no,2
  new: Pear Thief,2,orchard,no,1
- game: mothwing-cabinet
  file: game.rules
  kind: objective out of reach
  old: habitat)) >= 3
  new: habitat)) > 3
- game: mothwing-cabinet
  file: game.rules
  kind: bonus left out of the score
  old: return base + set_bonus
  new: return base
- game: mothwing-cabinet
  file: game.rules
  kind: end of turn left out
  old: "    add 1 to misses\n    end_turn\n"
  new: '    add 1 to misses

    '
- game: mothwing-cabinet
  file: game.rules
  kind: too few containers for the cards
  old: kind Drawer, 16 copies
  new: kind Drawer, 14 copies
- game: thrumble-green
  file: data/buildings.yaml
  kind: ability given to the wrong row
  old: 'abilities: [Stabling]'
  new: 'abilities: [Firing]'
- game: thrumble-green
  file: data/rondel.yaml
  kind: no space yields one good
  old: 'reedbed: {crop: thatch}'
  new: 'reedbed: {crop: clay}'
- game: thrumble-green
  file: data/buildings.yaml
  kind: price with a doubled digit
  old: '{timber: 3, clay: 3, thatch: 2}'
  new: '{timber: 33, clay: 3, thatch: 2}'
- game: thrumble-green
  file: game.rules
  kind: payment not returned to the supply
  old: cost plan.price from me.goods to stock
  new: cost plan.price from me.goods
- game: thrumble-green
  file: game.rules
  kind: transfer runs backwards
  old: from stock to player.goods
  new: from player.goods to stock
- game: thrumble-green
  file: game.rules
  kind: min for max
  old: max(0, steps - free_steps)
  new: min(0, steps - free_steps)
- game: thrumble-green
  file: game.rules
  kind: first-come objective never marked as claimed
  old: '    set charter_claimed to true

    '
  new: ''
- game: thrumble-green
  file: game.rules
  kind: message disagrees with the amount
  old: add 3 to me.honours
  new: add 2 to me.honours
- game: thrumble-green
  file: game.rules
  kind: ability not tied to its holder
  old: when good is clay and owner is in player.village
  new: when good is clay
- game: thrumble-green
  file: game.rules
  kind: listener on the wrong action
  old: after Build when
  new: after Sell when
- game: thrumble-green
  file: game.rules
  kind: rotating start player ignored
  old: for each player in turn_order
  new: for each player in Player
- game: stoat-at-dimmet
  file: game.rules
  kind: action left out of the offer
  old: Prowl or Pounce or SetSnare or Wait
  new: Prowl or Pounce or Wait
- game: stoat-at-dimmet
  file: game.rules
  kind: turn given to the wrong seat
  old: HunterTurn(Hunter)
  new: HunterTurn(Prey)
- game: stoat-at-dimmet
  file: game.rules
  kind: secret told to everyone
  old: say "The snare lies at {spot}" to me
  new: say "The snare lies at {spot}"
- game: stoat-at-dimmet
  file: game.rules
  kind: wrong counter raised
  old: add 1 to stored
  new: add 1 to caught
- game: stoat-at-dimmet
  file: game.rules
  kind: goal above the supply
  old: 'seeds_needed: number = 3'
  new: 'seeds_needed: number = 8'
- game: stoat-at-dimmet
  file: game.rules
  kind: flag set to the wrong value
  old: set snare_left to false
  new: set snare_left to true
- game: stoat-at-dimmet
  file: game.rules
  kind: not left out
  old: require not goal.burrow else "the burrow is too narrow"
  new: require goal.burrow else "the burrow is too narrow"
- game: stoat-at-dimmet
  file: game.rules
  kind: seed not taken from the field
  old: '    subtract 1 from goal.seeds

    '
  new: ''
- game: stoat-at-dimmet
  file: game.rules
  kind: wrong setting in an ending
  old: caught >= catches_needed
  new: caught >= seeds_needed
- game: stoat-at-dimmet
  file: data/voles.yaml
  kind: piece never placed
  old: 'Dimple: {at: a2}'
  new: 'Dimple: {}'
- game: stoat-at-dimmet
  file: data/meadow.yaml
  kind: map lacks its goal cell
  old: '  B..s.'
  new: '  ...s.'
- game: slopbucket
  file: game.rules
  kind: ranking the wrong way round
  old: rank by lowest stink
  new: rank by highest stink
- game: slopbucket
  file: game.rules
  kind: set in place of add
  old: add sum(loser.hand.penalty) to loser.stink
  new: set loser.stink to sum(loser.hand.penalty)
- game: slopbucket
  file: game.rules
  kind: bottom of the pile read as the top
  old: card.rank > last(bucket).rank
  new: card.rank > first(bucket).rank
- game: slopbucket
  file: game.rules
  kind: repeated branch condition
  old: else if card.trick is feed
  new: else if card.trick is skip
- game: slopbucket
  file: game.rules
  kind: choice asked and ignored
  old: set called to choice
  new: set called to card.bin
- game: slopbucket
  file: game.rules
  kind: penalty hits the actor
  old: draw 2 from deck into player_after(me).hand
  new: draw 2 from deck into me.hand
- game: slopbucket
  file: game.rules
  kind: stop left out
  old: "    say \"{me} misses a turn\"\n    stop\n"
  new: '    say "{me} misses a turn"

    '
- game: slopbucket
  file: game.rules
  kind: hand hidden from its owner
  old: pile hand of Card, seen by owner
  new: pile hand of Card, seen by others
- game: slopbucket
  file: data/cards.csv
  kind: copied row keeps the wrong suit
  old: Bone Four,bone
  new: Bone Four,crust
- game: slopbucket
  file: data/cards.csv
  kind: empty cell takes the default
  old: Heaped Crust,crust,7,feed
  new: Heaped Crust,crust,7,
- game: slopbucket
  file: game.rules
  kind: stale variable in a loop
  old: add sum(loser.hand.penalty) to loser.stink
  new: add sum(loser.hand.penalty) to current.stink
- game: gasbag-exchange
  file: game.rules
  kind: debt added to the score
  old: portfolio(player) - debt(player)
  new: portfolio(player) + debt(player)
- game: gasbag-exchange
  file: game.rules
  kind: condition that never holds
  old: day mod 2 is 0
  new: day mod 2 is 2
- game: gasbag-exchange
  file: game.rules
  kind: limit counted over the wrong phase
  old: '  once per Turn

    '
  new: '  once per Close

    '
- game: gasbag-exchange
  file: game.rules
  kind: card not discarded after use
  old: '  put tip in printed

    '
  new: ''
- game: gasbag-exchange
  file: game.rules
  kind: two steps in the wrong order
  old: "  move_price(firm, -1)\n  add price[firm] to me.cash"
  new: "  add price[firm] to me.cash\n  move_price(firm, -1)"
- game: gasbag-exchange
  file: game.rules
  kind: clamp bounds swapped
  old: max(1, min(ceiling,
  new: min(1, max(ceiling,
- game: gasbag-exchange
  file: data/rumours.yaml
  kind: minus sign lost in data
  old: 'swing: -3'
  new: 'swing: 3'
- game: gasbag-exchange
  file: game.rules
  kind: firm missing from the supply
  old: '[8 Cirrus, 8 Petrel, 8 Zenith]'
  new: '[8 Cirrus, 8 Petrel]'
- game: gasbag-exchange
  file: game.rules
  kind: line indented into a loop
  old: '    Close

    '
  new: '      Close

    '
- game: gasbag-exchange
  file: game.rules
  kind: off by one in the ending
  old: when day > days
  new: when day >= days
- game: gasbag-exchange
  file: game.rules
  kind: branches of a conditional swapped
  old: then loan_due else 0
  new: then 0 else loan_due
- game: kiln-wyrm
  file: game.rules
  kind: set-up assignment forgotten
  old: "phase Setup\n  set wyrm_health to wyrm_full_health\n"
  new: "phase Setup\n  say \"The wyrm wakes with {wyrm_full_health} health\"\n"
- game: kiln-wyrm
  file: game.rules
  kind: min for max in a clamp
  old: set victim.health to max(0, victim.health - taken)
  new: set victim.health to min(0, victim.health - taken)
- game: kiln-wyrm
  file: game.rules
  kind: raw amount used in place of the computed one
  old: victim.health - taken)
  new: victim.health - amount)
- game: kiln-wyrm
  file: game.rules
  kind: flag set to the wrong constant
  old: set enraged to true
  new: set enraged to false
- game: kiln-wyrm
  file: game.rules
  kind: cost line left out
  old: "  cost tool.effort from me.stamina\n  add tool.guard"
  new: '  add tool.guard'
- game: kiln-wyrm
  file: game.rules
  kind: actor used in place of the target
  old: min(full_health, friend.health + 3)
  new: min(full_health, me.health + 3)
- game: kiln-wyrm
  file: game.rules
  kind: reshuffle arguments swapped
  old: reshuffle(scrap, shed)
  new: reshuffle(shed, scrap)
- game: kiln-wyrm
  file: game.rules
  kind: exact test that can be jumped past
  old: wyrm_health * 2 <= wyrm_full_health
  new: wyrm_health * 2 is wyrm_full_health
- game: kiln-wyrm
  file: game.rules
  kind: action tied to the wrong phase
  old: 'action Bandage(friend: Player) during Turn'
  new: 'action Bandage(friend: Player) during WyrmTurn'
- game: kiln-wyrm
  file: data/tools.yaml
  kind: card that can never be afforded
  old: 'damage: 8, effort: 3'
  new: 'damage: 8, effort: 4'
- game: kiln-wyrm
  file: data/tantrums.yaml
  kind: row never placed in its deck
  old: 'harm: 4, sweeping: yes, copies: 2, at: moods'
  new: 'harm: 4, sweeping: yes, copies: 2'
- game: saltmarsh-crofts
  file: game.rules
  kind: general case shadows the special one
  old: "  if good is eel and player.smokehouse\n    return 3\n  if good is eel\n    return 2\n"
  new: "  if good is eel\n    return 2\n  if good is eel and player.smokehouse\n    return 3\n"
- game: saltmarsh-crofts
  file: game.rules
  kind: loop counter never advanced
  old: '    add 1 to year

    '
  new: ''
- game: saltmarsh-crofts
  file: game.rules
  kind: list never cleared
  old: '  set player.sown to []

    '
  new: ''
- game: saltmarsh-crofts
  file: game.rules
  kind: penalty added to the score
  old: '- 2 * player.debts'
  new: + 2 * player.debts
- game: saltmarsh-crofts
  file: game.rules
  kind: off by one in a capacity check
  old: count(me.sown) < me.plots
  new: count(me.sown) <= me.plots
- game: saltmarsh-crofts
  file: game.rules
  kind: requirement inverted
  old: require not me.smokehouse
  new: require me.smokehouse
- game: saltmarsh-crofts
  file: game.rules
  kind: or for and in a loop condition
  old: while hunger > 0 and any edible(player)
  new: while hunger > 0 or any edible(player)
- game: saltmarsh-crofts
  file: game.rules
  kind: steps in the wrong order
  old: "      reap(player)\n      feed(player)\n"
  new: "      feed(player)\n      reap(player)\n"
- game: saltmarsh-crofts
  file: game.rules
  kind: message and effect disagree
  old: add 2 to me.pennies
  new: add 1 to me.pennies
- game: saltmarsh-crofts
  file: game.rules
  kind: wrong setting in a copied requirement
  old: require me.family < largest_family
  new: require me.family < most_plots
- game: saltmarsh-crofts
  file: data/crops.yaml
  kind: copied row keeps the old produce
  old: 'sea kale: {produce: kale'
  new: 'sea kale: {produce: barley'
- game: cloudwire
  file: game.rules
  kind: same argument on both sides
  old: charter.terminus is in group(charter.origin)
  new: charter.origin is in group(charter.origin)
- game: cloudwire
  file: game.rules
  kind: ownership check left out
  old: '  require line.builder is none else "that line is already strung"

    '
  new: ''
- game: cloudwire
  file: game.rules
  kind: transfer to the same purse
  old: give 2 from rival.cable to me.cable
  new: give 2 from me.cable to me.cable
- game: cloudwire
  file: game.rules
  kind: secret announced to everyone
  old: is granted {charter}" to me
  new: is granted a charter to {charter.terminus}"
- game: cloudwire
  file: game.rules
  kind: reward can be collected again and again
  old: '      put charter in player.fulfilled

    '
  new: ''
- game: cloudwire
  file: game.rules
  kind: tie-break repeats the first key
  old: highest points, highest cable
  new: highest points, highest points
- game: cloudwire
  file: game.rules
  kind: guard looser than the pile holds
  old: count(me.charters) < 3
  new: count(me.charters) < 4
- game: cloudwire
  file: game.rules
  kind: wrong pile counted
  old: sum(player.charters.reward)
  new: sum(player.fulfilled.reward)
- game: cloudwire
  file: game.rules
  kind: identical branches
  old: if line.gorge then 2 else 0
  new: if line.gorge then 2 else 2
- game: cloudwire
  file: data/board.yaml
  kind: missing edge isolates a zone
  old: '  - abbey - quarry: {span: 2}

    '
  new: ''
- game: cloudwire
  file: data/charters.csv
  kind: route from a place to itself
  old: Flour Lift,mill,saddle
  new: Flour Lift,mill,mill
- game: pickle-parliament
  file: game.rules
  kind: range test always true
  old: die >= stall.least and die <= stall.most
  new: die >= stall.least or die <= stall.most
- game: pickle-parliament
  file: game.rules
  kind: duplicate condition in an else-if chain
  old: else if stall is lobby
  new: else if stall is well
- game: pickle-parliament
  file: game.rules
  kind: reset before use
  old: "    add 4 * player.jars to player.votes\n    set player.jars to 0\n"
  new: "    set player.jars to 0\n    add 4 * player.jars to player.votes\n"
- game: pickle-parliament
  file: game.rules
  kind: end of turn forgotten
  old: "  visit(me, stall, die)\n  end_turn\n"
  new: '  visit(me, stall, die)

    '
- game: pickle-parliament
  file: game.rules
  kind: spaces never freed between rounds
  old: '  set taken to []

    '
  new: ''
- game: pickle-parliament
  file: game.rules
  kind: procedure never called
  old: "  hold_division\n  pass_first_player"
  new: '  pass_first_player'
- game: pickle-parliament
  file: game.rules
  kind: set in place of add
  old: add batch to player.jars
  new: set player.jars to batch
- game: pickle-parliament
  file: game.rules
  kind: requirement no die can fail
  old: require die < 6
  new: require die <= 6
- game: pickle-parliament
  file: game.rules
  kind: filtered list ignored
  old: in lobbyists with highest clout
  new: in Player with highest clout
- game: pickle-parliament
  file: game.rules
  kind: wrong setting as a loop bound
  old: repeat sittings times
  new: repeat dice_each times
- game: pickle-parliament
  file: data/stalls.yaml
  kind: bounds swapped
  old: 'cellar: {least: 2, most: 5'
  new: 'cellar: {least: 5, most: 2'
- game: velvet-moth
  file: game.rules
  kind: threshold beyond the clamp
  old: lose when alarm >= alarm_limit
  new: lose when alarm > alarm_limit
- game: velvet-moth
  file: game.rules
  kind: parameter ignored
  old: min(alarm_limit, alarm + amount)
  new: min(alarm_limit, alarm + 1)
- game: velvet-moth
  file: game.rules
  kind: impossible die result
  old: roll_die(6) >= 3
  new: roll_die(6) >= 7
- game: velvet-moth
  file: game.rules
  kind: assignment that changes nothing
  old: set door.locked to false
  new: set door.locked to true
- game: velvet-moth
  file: game.rules
  kind: any for every
  old: every Player has spot is van
  new: any Player has spot is van
- game: velvet-moth
  file: game.rules
  kind: temporary flag never cleared
  old: '  set cameras_off to false              # the loop only fools them for a round

    '
  new: ''
- game: velvet-moth
  file: game.rules
  kind: movement ignores locks
  old: next to me.spot through (not locked) edges
  new: next to me.spot
- game: velvet-moth
  file: game.rules
  kind: goal higher than all there is
  old: 'setting target: number = 9'
  new: 'setting target: number = 19'
- game: velvet-moth
  file: game.rules
  kind: line indented into the loop
  old: "    Turn(thief)\n  patrol\n"
  new: "    Turn(thief)\n    patrol\n"
- game: velvet-moth
  file: game.rules
  kind: drawn cards miss the discard pile
  old: draw from rota into walked
  new: draw from rota
- game: velvet-moth
  file: data/museum.yaml
  kind: one-way edge traps the players
  old: van - foyer
  new: van -> foyer
- game: gastropod-derby
  file: game.rules
  kind: ranking reversed
  old: rank by highest coins
  new: rank by lowest coins
- game: gastropod-derby
  file: game.rules
  kind: sum for product
  old: wager.stake * wager.snail.odds
  new: wager.stake + wager.snail.odds
- game: gastropod-derby
  file: game.rules
  kind: outer variable used in an inner loop
  old: set runner.moved to false
  new: set snail.moved to false
- game: gastropod-derby
  file: game.rules
  kind: limit counted over the wrong phase
  old: at most 2 times per Heat
  new: at most 2 times per Turn
- game: gastropod-derby
  file: game.rules
  kind: list cleared inside a branch
  old: "        add wager.stake to player.coins\n    set player.wagers to []"
  new: "        add wager.stake to player.coins\n        set player.wagers to []"
- game: gastropod-derby
  file: game.rules
  kind: random rolled twice
  old: add steps to snail.progress
  new: add random(snail.gait) to snail.progress
- game: gastropod-derby
  file: game.rules
  kind: range admits a zero stake
  old: 'stake: 1..top_stake'
  new: 'stake: 0..top_stake'
- game: gastropod-derby
  file: game.rules
  kind: resource never granted
  old: set player.lettuce to 1
  new: set player.lettuce to 0
- game: gastropod-derby
  file: game.rules
  kind: winner not excluded from runners-up
  old: (Snail except winner) with highest progress
  new: Snail with highest progress
- game: gastropod-derby
  file: game.rules
  kind: one round too many
  old: while heat < heats
  new: while heat <= heats
- game: gastropod-derby
  file: data/snails.yaml
  kind: runner that can never move
  old: 'gait: [0, 0, 5]'
  new: 'gait: [0, 0, 0]'
- game: thistle-margraves
  file: game.rules
  kind: call arguments swapped
  old: battle(me, origin, goal)
  new: battle(me, goal, origin)
- game: thistle-margraves
  file: game.rules
  kind: optional used without its guard
  old: "  if goal.lord is not none\n    give 2 from goal.lord.gold to victor.gold\n"
  new: '  give 2 from goal.lord.gold to victor.gold

    '
- game: thistle-margraves
  file: game.rules
  kind: owner overwritten before it is read
  old: "  if goal.lord is not none\n    give 2 from goal.lord.gold to victor.gold\n  set goal.lord to victor\n"
  new: "  set goal.lord to victor\n  if goal.lord is not none\n    give 2 from goal.lord.gold to victor.gold\n"
- game: thistle-margraves
  file: game.rules
  kind: ties go to the wrong side
  old: if assault > resistance
  new: if assault >= resistance
- game: thistle-margraves
  file: game.rules
  kind: add for subtract
  old: subtract size from origin.troops
  new: add size to origin.troops
- game: thistle-margraves
  file: game.rules
  kind: modifier on the wrong value
  old: add 2 to defence when region.fort
  new: add 2 to income when any realm(player) has fort
- game: thistle-margraves
  file: game.rules
  kind: unchecked payment can go negative
  old: '  cost 3 from me.gold

    '
  new: '  subtract 3 from me.gold

    '
- game: thistle-margraves
  file: game.rules
  kind: setting compared with itself
  old: when campaign > campaigns
  new: when campaigns > campaigns
- game: thistle-margraves
  file: game.rules
  kind: stray stop ends the rule early
  old: '    say "{goal} loses a troop"

    '
  new: "    say \"{goal} loses a troop\"\n    stop\n"
- game: thistle-margraves
  file: game.rules
  kind: fixed seat in place of the current player
  old: add income(me) to me.gold
  new: add income(me) to first_player.gold
- game: thistle-margraves
  file: data/marches.yaml
  kind: too few starting places for a full table
  old: 'gorse: {tribute: 2, capital: yes, fort: yes}'
  new: 'gorse: {tribute: 2, fort: yes}'

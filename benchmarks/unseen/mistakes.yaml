- game: canal-barons
  file: game.rules
  kind: bonus added to the wrong tracker
  old: add long_haul_bonus to player.points
  new: add long_haul_bonus to player.navvies
- game: canal-barons
  file: game.rules
  kind: max for min in a cap
  old: min(me.navvies + 3, bunks)
  new: max(me.navvies + 3, bunks)
- game: canal-barons
  file: game.rules
  kind: requirement deleted
  old: '  require cut.baron is none else "that canal is already dug"

    '
  new: ''
- game: canal-barons
  file: game.rules
  kind: cost uses the raw attribute, not the helper
  old: cost labour(cut) from
  new: cost cut.miles from
- game: canal-barons
  file: game.rules
  kind: off by one in a hand limit
  old: count(me.contracts) < 3
  new: count(me.contracts) <= 3
- game: canal-barons
  file: game.rules
  kind: piece not moved after scoring
  old: '    put job in me.delivered

    '
  new: ''
- game: canal-barons
  file: game.rules
  kind: penalty counts the wrong pile
  old: 2 * count(player.contracts)
  new: 2 * count(player.delivered)
- game: canal-barons
  file: data/contracts.csv
  kind: same value pasted in two columns
  old: Slate,brigg,hyde
  new: Slate,brigg,brigg
- game: canal-barons
  file: data/county.yaml
  kind: mistyped number on an edge
  old: 'frome - ilkley: {miles: 4,'
  new: 'frome - ilkley: {miles: 7,'
- game: canal-barons
  file: game.rules
  kind: secrecy left off a pile
  old: pile contracts of Contract, seen by owner
  new: pile contracts of Contract
- game: attic-pairs
  file: game.rules
  kind: per-turn counter never reset
  old: '  set me.run to 0

    '
  new: ''
- game: attic-pairs
  file: game.rules
  kind: private look shown to all
  old: reveal (Keepsake in trunk) to me
  new: reveal (Keepsake in trunk)
- game: attic-pairs
  file: game.rules
  kind: exclusion forgotten in a choice
  old: from full_trunks except trunk,
  new: from full_trunks,
- game: attic-pairs
  file: game.rules
  kind: compares pieces and not their types
  old: if one.type is not other.type
  new: if one is not other
- game: attic-pairs
  file: game.rules
  kind: same argument passed twice
  old: '    keep(me, one, other)'
  new: '    keep(me, one, one)'
- game: attic-pairs
  file: game.rules
  kind: turn not ended in one branch
  old: "do not match\"\n    end_turn\n"
  new: 'do not match"

    '
- game: attic-pairs
  file: game.rules
  kind: wrong player makes the choice
  old: rival chooses a loss
  new: finder chooses a loss
- game: attic-pairs
  file: game.rules
  kind: dealt face up
  old: into trunk face down
  new: into trunk
- game: attic-pairs
  file: data/keepsakes.yaml
  kind: flag left off a row
  old: 'Silk Fan: {worth: 4, fragile: yes,'
  new: 'Silk Fan: {worth: 4,'
- game: attic-pairs
  file: game.rules
  kind: ranking direction reversed
  old: rank by highest score,
  new: rank by lowest score,
- game: forest-watch
  file: game.rules
  kind: clock never advanced
  old: '    add 1 to day

    '
  new: ''
- game: forest-watch
  file: game.rules
  kind: threshold above the cap
  old: if blaze.flames >= 3
  new: if blaze.flames > 3
- game: forest-watch
  file: game.rules
  kind: add for subtract
  old: subtract 1 from target.flames
  new: add 1 to target.flames
- game: forest-watch
  file: game.rules
  kind: one of two costs dropped
  old: '  cost 1 from water

    '
  new: ''
- game: forest-watch
  file: game.rules
  kind: or for and in a filter
  old: not pond and not ruined
  new: not pond or not ruined
- game: forest-watch
  file: game.rules
  kind: outer variable used inside a loop
  old: '      kindle(neighbour)'
  new: '      kindle(blaze)'
- game: forest-watch
  file: game.rules
  kind: ending copied with the wrong verdict
  old: lose when cabins_lost
  new: win when cabins_lost
- game: forest-watch
  file: game.rules
  kind: wrong die size
  old: roll_die(6) >= 4
  new: roll_die(3) >= 4
- game: forest-watch
  file: data/forest.yaml
  kind: legend entry gives the wrong flag
  old: 'C: [cabin]'
  new: 'C: [dry]'
- game: forest-watch
  file: game.rules
  kind: line indented into the loop above
  old: "      Shift(player)\n    Night"
  new: "      Shift(player)\n      Night"
- game: duck-derby
  file: game.rules
  kind: sign dropped
  old: float(duck, -1)
  new: float(duck, 1)
- game: duck-derby
  file: game.rules
  kind: plus for times
  old: player.stakes[winner] * winner.odds
  new: player.stakes[winner] + winner.odds
- game: duck-derby
  file: game.rules
  kind: limit tied to the wrong phase
  old: once per Race
  new: once per Betting
- game: duck-derby
  file: game.rules
  kind: pieces not returned between rounds
  old: '  put (Duck) in jetty

    '
  new: ''
- game: duck-derby
  file: game.rules
  kind: copied condition not edited
  old: if duck.zone.rapids
  new: if duck.zone.weeds
- game: duck-derby
  file: game.rules
  kind: clears only one entry in a loop
  old: set player.stakes[duck] to 0
  new: set player.stakes[winner] to 0
- game: duck-derby
  file: game.rules
  kind: range starts at zero
  old: 'stake: 1..largest_stake'
  new: 'stake: 0..largest_stake'
- game: duck-derby
  file: game.rules
  kind: any for every
  old: every Duck has progress
  new: any Duck has progress
- game: duck-derby
  file: data/ducks.yaml
  kind: comma missing in a list
  old: '[1, 2, 2, 2, 3, 4]'
  new: '[1, 2, 2, 23, 4]'
- game: duck-derby
  file: game.rules
  kind: message names the wrong value
  old: wins race {race}"
  new: wins race {races}"
- game: abbey-round
  file: game.rules
  kind: action left out of the offered list
  old: ' or BrewMead or Sell'
  new: ' or Sell'
- game: abbey-round
  file: game.rules
  kind: copied action yields the old good
  old: add 2 to me.goods[honey]
  new: add 2 to me.goods[barley]
- game: abbey-round
  file: game.rules
  kind: operands swapped
  old: max(steps - free_steps, 0)
  new: max(free_steps - steps, 0)
- game: abbey-round
  file: game.rules
  kind: arguments swapped
  old: steps_around(Zone, begin, chapel)
  new: steps_around(Zone, chapel, begin)
- game: abbey-round
  file: game.rules
  kind: requirement names the wrong place
  old: require me.spot is refectory
  new: require me.spot is gate
- game: abbey-round
  file: game.rules
  kind: set for add
  old: add alms to me.piety
  new: set me.piety to alms
- game: abbey-round
  file: game.rules
  kind: digit doubled in a setting
  old: 'piety_goal: number = 14'
  new: 'piety_goal: number = 144'
- game: abbey-round
  file: game.rules
  kind: branches swapped
  old: then 5 else 3
  new: then 3 else 5
- game: abbey-round
  file: game.rules
  kind: entry missing from a map
  old: '{barley: 1, honey: 1, ale: 3,'
  new: '{barley: 1, ale: 3,'
- game: abbey-round
  file: game.rules
  kind: loop runs once too often
  old: while day < last_day
  new: while day <= last_day
- game: border-banners
  file: game.rules
  kind: both sides of a difference the same
  old: power(North, lane) - power(South, lane)
  new: power(North, lane) - power(North, lane)
- game: border-banners
  file: game.rules
  kind: effect hits the winner
  old: force(opponent(victor), lane)
  new: force(victor, lane)
- game: border-banners
  file: game.rules
  kind: negation lost
  old: where not (it has Shielded)
  new: where (it has Shielded)
- game: border-banners
  file: game.rules
  kind: modifier not tied to its holder
  old: add 2 to strength for owner when
  new: add 2 to strength when
- game: border-banners
  file: game.rules
  kind: number changed in the rule but not its text
  old: add 1 to strength when
  new: add 2 to strength when
- game: border-banners
  file: game.rules
  kind: base attribute used in place of the modified value
  old: sum(strength(troop) for each
  new: sum(troop.might for each
- game: border-banners
  file: game.rules
  kind: listener on the wrong action
  old: after Deploy when
  new: after Redeploy when
- game: border-banners
  file: game.rules
  kind: deck not shuffled
  old: pile reserve of Troop, hidden, shuffled
  new: pile reserve of Troop, hidden
- game: border-banners
  file: data/troops.csv
  kind: two columns transposed
  old: Giant,6,8
  new: Giant,8,6
- game: border-banners
  file: data/troops.csv
  kind: ability left off a row
  old: Ranger,2,2,Loner,
  new: Ranger,2,2,,
- game: dice-dockyard
  file: data/sites.yaml
  kind: bounds swapped
  old: 'least: 2, most: 4'
  new: 'least: 4, most: 2'
- game: dice-dockyard
  file: data/ships.yaml
  kind: starting place left off a row
  old: 'fame: 9, copies: 2, at: plans}'
  new: 'fame: 9, copies: 2}'
- game: dice-dockyard
  file: game.rules
  kind: strict comparison for inclusive
  old: die >= ship.skill
  new: die > ship.skill
- game: dice-dockyard
  file: game.rules
  kind: occupancy never recorded
  old: '  add 1 to site.workers

    '
  new: ''
- game: dice-dockyard
  file: game.rules
  kind: wrong constant in a formula
  old: add 7 - die
  new: add 6 - die
- game: dice-dockyard
  file: game.rules
  kind: shared procedure not called
  old: "launches the {ship}\"\n  use_up(me, die)\n"
  new: 'launches the {ship}"

    '
- game: dice-dockyard
  file: game.rules
  kind: start player never passed
  old: '  pass_first_player

    '
  new: ''
- game: dice-dockyard
  file: game.rules
  kind: similar setting used by mistake
  old: roll(crew_size)
  new: roll(weeks)
- game: dice-dockyard
  file: game.rules
  kind: sums the wrong attribute
  old: sum(player.fleet.fame)
  new: sum(player.fleet.skill)
- game: dice-dockyard
  file: game.rules
  kind: option ranges over the wrong pile
  old: 'ship: slipway)'
  new: 'ship: Ship)'
- game: herb-press
  file: game.rules
  kind: off-by-one comparison
  old: count(sheaf) >= 3
  new: count(sheaf) > 3
- game: herb-press
  file: game.rules
  kind: procedure call dropped
  old: "    remove wilted\n  regrow\n"
  new: '    remove wilted

    '
- game: herb-press
  file: game.rules
  kind: bonus left out of the total
  old: survey_bonus(player) + rarities(player)
  new: survey_bonus(player)
- game: herb-press
  file: game.rules
  kind: wrong pile read
  old: unique(player.album.habitat)
  new: unique(player.basket.habitat)
- game: herb-press
  file: game.rules
  kind: set instead of add
  old: add reward to presser.points
  new: set presser.points to reward
- game: herb-press
  file: game.rules
  kind: tiebreak in the wrong direction
  old: lowest count(basket)
  new: highest count(basket)
- game: herb-press
  file: data/herbs.yaml
  kind: starting place missing from a row
  old: "worth: 2, copies: 8, at: seeds}\n  Sorrel"
  new: "worth: 2, copies: 8}\n  Sorrel"
- game: herb-press
  file: data/herbs.yaml
  kind: flag missing from a row
  old: 'heath, worth: 4, rare: yes,'
  new: 'heath, worth: 4,'
- game: herb-press
  file: game.rules
  kind: wrong setting used
  old: Player), starting_herbs)
  new: Player), meadow_size)
- game: herb-press
  file: game.rules
  kind: sign flipped
  old: bonus - count(player.basket)
  new: bonus + count(player.basket)
- game: midnight-dive
  file: game.rules
  kind: reset line dropped
  old: '  set tank to full_tank

    '
  new: ''
- game: midnight-dive
  file: game.rules
  kind: early exit dropped
  old: "      put card in silt\n      stop\n"
  new: '      put card in silt

    '
- game: midnight-dive
  file: game.rules
  kind: min and max mixed up
  old: min(tank + 3, full_tank)
  new: max(tank + 3, full_tank)
- game: midnight-dive
  file: game.rules
  kind: turn not ended
  old: "{me.banked} gold\"\n  end_turn\n"
  new: '{me.banked} gold"

    '
- game: midnight-dive
  file: game.rules
  kind: loop bound off by one
  old: while night <= nights
  new: while night < nights
- game: midnight-dive
  file: game.rules
  kind: arguments swapped
  old: reshuffle(silt, wreck)
  new: reshuffle(wreck, silt)
- game: midnight-dive
  file: data/wreck.csv
  kind: cell copied from the row above
  old: Riptide,0,2,current
  new: Riptide,0,2,eel
- game: midnight-dive
  file: data/wreck.csv
  kind: two columns transposed
  old: Sea Chest,9,3
  new: Sea Chest,3,9
- game: midnight-dive
  file: game.rules
  kind: deck not hidden or shuffled
  old: pile wreck of Card, hidden, shuffled
  new: pile wreck of Card
- game: midnight-dive
  file: game.rules
  kind: wrong row named
  old: net where it is a Pearl
  new: net where it is a Goblet
- game: highland-croft
  file: game.rules
  kind: state not cleared after use
  old: '  set me.sown to 0

    '
  new: ''
- game: highland-croft
  file: game.rules
  kind: phase never called
  old: '      Winter(player)

    '
  new: ''
- game: highland-croft
  file: game.rules
  kind: modifier not tied to its owner
  old: add 1 to crop for owner
  new: add 1 to crop
- game: highland-croft
  file: game.rules
  kind: limit counted over the wrong phase
  old: once per Summer
  new: once per Play
- game: highland-croft
  file: game.rules
  kind: wrong resource gained
  old: add me.sheep to me.store[wool]
  new: add me.sheep to me.store[oats]
- game: highland-croft
  file: data/buildings.yaml
  kind: ability copied from another row
  old: 'boons: [Thrift]'
  new: 'boons: [Milling]'
- game: highland-croft
  file: game.rules
  kind: operands reversed
  old: hunger(me) - eaten
  new: eaten - hunger(me)
- game: highland-croft
  file: game.rules
  kind: cost line dropped
  old: '  cost building.price from me.store

    '
  new: ''
- game: highland-croft
  file: game.rules
  kind: line indented into the loop above
  old: "      Winter(player)\n    pass_first_player"
  new: "      Winter(player)\n      pass_first_player"
- game: highland-croft
  file: game.rules
  kind: wrong counter raised in a copied action
  old: '  add 1 to me.family'
  new: '  add 1 to me.fields'
- game: guild-wards
  file: game.rules
  kind: wrong player credited
  old: add 1 to rival.reserve
  new: add 1 to me.reserve
- game: guild-wards
  file: game.rules
  kind: copied check names the wrong parameter
  old: require has_room(target)
  new: require has_room(origin)
- game: guild-wards
  file: game.rules
  kind: or for and
  old: not is_closed(origin) and not
  new: not is_closed(origin) or not
- game: guild-wards
  file: game.rules
  kind: filter dropped
  old: for each ward in Zone where any agents
  new: for each ward in Zone
- game: guild-wards
  file: game.rules
  kind: worked-out amount not used
  old: add share to leader.prestige
  new: add ward.tithe to leader.prestige
- game: guild-wards
  file: game.rules
  kind: remainder that never occurs
  old: round mod 2 is 0
  new: round mod 2 is 2
- game: guild-wards
  file: data/city.yaml
  kind: edge left out
  old: '  - temple - stables

    '
  new: ''
- game: guild-wards
  file: data/city.yaml
  kind: doubled digit
  old: 'mint: {tithe: 6,'
  new: 'mint: {tithe: 66,'
- game: guild-wards
  file: game.rules
  kind: fixed seat order instead of turn order
  old: for each player in turn_order
  new: for each player in Player
- game: guild-wards
  file: game.rules
  kind: range includes oneself
  old: 'then rival: opponents(me)'
  new: 'then rival: Player'
- game: king-goat
  file: game.rules
  kind: equal allowed where higher is meant
  old: require level > to_beat
  new: require level >= to_beat
- game: king-goat
  file: game.rules
  kind: flag set the wrong way
  old: set player.passed to false
  new: set player.passed to true
- game: king-goat
  file: game.rules
  kind: action left out of the offer
  old: Top or Butt or Pass
  new: Top or Pass
- game: king-goat
  file: game.rules
  kind: hand left public
  old: pile hand of Goat, seen by owner
  new: pile hand of Goat
- game: king-goat
  file: game.rules
  kind: shuffle dropped
  old: '  shuffle herd

    '
  new: ''
- game: king-goat
  file: game.rules
  kind: point given to the wrong player
  old: add 1 to climber.crowns
  new: add 1 to first_player.crowns
- game: king-goat
  file: data/goats.yaml
  kind: number repeated in a sequence
  old: 'Tahr: {height: 6'
  new: 'Tahr: {height: 5'
- game: king-goat
  file: game.rules
  kind: hand size too big for the deck
  old: 'hand_size: number = 9'
  new: 'hand_size: number = 12'
- game: king-goat
  file: game.rules
  kind: range starts too high
  old: 'amount: 1..4'
  new: 'amount: 2..4'
- game: king-goat
  file: game.rules
  kind: message names the wrong value
  old: climb higher than {to_beat}
  new: climb higher than {width}
- game: lantern-thief
  file: game.rules
  kind: action given to the wrong kind
  old: action Wait by Runner
  new: action Wait by Guard
- game: lantern-thief
  file: game.rules
  kind: negation dropped
  old: require target is not dazed
  new: require target is dazed
- game: lantern-thief
  file: game.rules
  kind: wrong winner
  old: Law wins because
  new: Outlaw wins because
- game: lantern-thief
  file: game.rules
  kind: clock never advances
  old: '    add 1 to hour

    '
  new: ''
- game: lantern-thief
  file: game.rules
  kind: goal above what exists
  old: 'lanterns_needed: number = 2'
  new: 'lanterns_needed: number = 5'
- game: lantern-thief
  file: game.rules
  kind: cost paid from the wrong track
  old: cost 1 from me.smoke
  new: cost 1 from me.steps
- game: lantern-thief
  file: game.rules
  kind: list entry repeated
  old: '[chapel, inn, market, bridge]'
  new: '[chapel, inn, market, market]'
- game: lantern-thief
  file: data/town.yaml
  kind: edge made one-way
  old: square - barracks
  new: square -> barracks
- game: lantern-thief
  file: game.rules
  kind: too few copies
  old: kind Lantern, 4 copies
  new: kind Lantern, 3 copies
- game: lantern-thief
  file: game.rules
  kind: same symbol for two kinds
  old: show Guard symbol "G"
  new: show Guard symbol "T"
- game: iron-kettle
  file: game.rules
  kind: wrong attribute summed
  old: sum(me.kettle.flavour)
  new: sum(me.kettle.coins)
- game: iron-kettle
  file: game.rules
  kind: clean-up dropped
  old: '  put me.kettle in me.dregs

    '
  new: ''
- game: iron-kettle
  file: game.rules
  kind: bought piece goes to the wrong pile
  old: put token in me.dregs
  new: put token in me.kettle
- game: iron-kettle
  file: game.rules
  kind: same term twice
  old: soot_in(player.bag) + soot_in(player.dregs)
  new: soot_in(player.bag) + soot_in(player.bag)
- game: iron-kettle
  file: game.rules
  kind: exact match where at least is meant
  old: fame >= renown
  new: fame is renown
- game: iron-kettle
  file: game.rules
  kind: threshold above every row
  old: token.price >= 5
  new: token.price >= 7
- game: iron-kettle
  file: data/tokens.csv
  kind: price cell left empty
  old: Honey,1,2,4,
  new: Honey,1,2,,
- game: iron-kettle
  file: data/tokens.csv
  kind: supply too small for four players
  old: no,16,
  new: no,12,
- game: iron-kettle
  file: game.rules
  kind: condition of a filter dropped
  old: Token where for_sale and it is in stock
  new: Token where for_sale
- game: iron-kettle
  file: game.rules
  kind: literal left in place of a setting
  old: let left = pulls
  new: let left = 3
- game: tulip-clock
  file: game.rules
  kind: 'dropped line: first player never rotates'
  old: "    Auction\n    pass_first_player\n"
  new: '    Auction

    '
- game: tulip-clock
  file: game.rules
  kind: off by one at a boundary
  old: price >= reserve
  new: price > reserve
- game: tulip-clock
  file: game.rules
  kind: cost turned into a mere check
  old: '  cost price from me.guilders

    '
  new: '  require me.guilders >= price else "you cannot afford it"

    '
- game: tulip-clock
  file: game.rules
  kind: counter never increased
  old: "  add 8 to me.guilders\n  add 1 to me.loans\n"
  new: '  add 8 to me.guilders

    '
- game: tulip-clock
  file: game.rules
  kind: wrong setting after copy and paste
  old: add bouquet_bonus * bouquets(player)
  new: add rare_bonus * bouquets(player)
- game: tulip-clock
  file: game.rules
  kind: penalty has the wrong sign
  old: subtract 3 * player.loans from total
  new: add 3 * player.loans to total
- game: tulip-clock
  file: data/lots.csv
  kind: digit dropped in a table
  old: Semper Augustus,red,1,12,
  new: Semper Augustus,red,1,2,
- game: tulip-clock
  file: game.rules
  kind: line indented into the inner loop
  old: '    subtract 1 from price

    '
  new: '      subtract 1 from price

    '
- game: tulip-clock
  file: data/lots.csv
  kind: copied row keeps the old colour
  old: Yellow Crate,yellow,
  new: Yellow Crate,red,
- game: tulip-clock
  file: game.rules
  kind: parameter ignored in a filter
  old: sum((player.stall where hue is shade).stems)
  new: sum(player.stall.stems)
- game: winter-cabin
  file: game.rules
  kind: day counter never advances
  old: "    Night\n    add 1 to day\n"
  new: '    Night

    '
- game: winter-cabin
  file: game.rules
  kind: two lines in the wrong order
  old: "    hurt(today.chill - wood)\n    set wood to 0\n"
  new: "    set wood to 0\n    hurt(today.chill - wood)\n"
- game: winter-cabin
  file: game.rules
  kind: ending compares past a clamp
  old: lose when health <= 0
  new: lose when health < 0
- game: winter-cabin
  file: game.rules
  kind: flag set to the wrong value
  old: '  set fenced to true'
  new: '  set fenced to false'
- game: winter-cabin
  file: game.rules
  kind: threshold beyond the die
  old: roll_die(6) >= 3
  new: roll_die(6) >= 8
- game: winter-cabin
  file: game.rules
  kind: max for min
  old: min(full_health, health + 2)
  new: max(full_health, health + 2)
- game: winter-cabin
  file: data/weather.yaml
  kind: flag left out of a row
  old: 'quarry: 1, wolves: yes, '
  new: 'quarry: 1, '
- game: winter-cabin
  file: game.rules
  kind: wrong end of a pile
  old: last(past)
  new: first(past)
- game: winter-cabin
  file: data/weather.yaml
  kind: row has no starting place
  old: 'quarry: 2, copies: 3, at: forecast}'
  new: 'quarry: 2, copies: 3}'
- game: winter-cabin
  file: game.rules
  kind: number changed in the rule and not in the caption
  old: win when beacon >= 3
  new: win when beacon >= 4
- game: river-guilds
  file: game.rules
  kind: private pile left public
  old: pile hand of Building, seen by owner
  new: pile hand of Building
- game: river-guilds
  file: data/buildings.yaml
  kind: wrong ability on a row
  old: 'abilities: [Masonry]'
  new: 'abilities: [Grinding]'
- game: river-guilds
  file: game.rules
  kind: modifier's condition forgotten
  old: add 1 to income when stands_for(owner, player)
  new: add 1 to income
- game: river-guilds
  file: game.rules
  kind: effect disagrees with its card text
  old: '  add 4 to me.coins'
  new: '  add 3 to me.coins'
- game: river-guilds
  file: game.rules
  kind: reward goes to the wrong player
  old: add 1 to rival.coins
  new: add 1 to me.coins
- game: river-guilds
  file: game.rules
  kind: arguments swapped
  old: reshuffle(discards, deck)
  new: reshuffle(deck, discards)
- game: river-guilds
  file: game.rules
  kind: listener on the wrong action
  old: after Labour when
  new: after Survey when
- game: river-guilds
  file: game.rules
  kind: scoring reads the wrong pile
  old: sum(player.town.points)
  new: sum(player.hand.points)
- game: river-guilds
  file: game.rules
  kind: clean-up line lost
  old: '  put me.spare_plans in discards

    '
  new: ''
- game: river-guilds
  file: game.rules
  kind: discount bypassed
  old: cost outlay(me, plan) from
  new: cost plan.price from
- game: stone-wolves
  file: game.rules
  kind: copied set-up line keeps the same side
  old: release(Brown, cell)
  new: release(Grey, cell)
- game: stone-wolves
  file: game.rules
  kind: once-only flag never set
  old: '  set me.has_leapt to true

    '
  new: ''
- game: stone-wolves
  file: game.rules
  kind: repeated item in a list
  old: '[north, east, south, west]'
  new: '[north, east, south, east]'
- game: stone-wolves
  file: game.rules
  kind: wrong index
  old: '  capture(me, line[1])'
  new: '  capture(me, line[2])'
- game: stone-wolves
  file: game.rules
  kind: or for and
  old: opponent(hunter)) and held_by
  new: opponent(hunter)) or held_by
- game: stone-wolves
  file: game.rules
  kind: goal above the number of pieces
  old: 'kills_to_win: number = 3'
  new: 'kills_to_win: number = 6'
- game: stone-wolves
  file: data/board.yaml
  kind: special cell missing from the map
  old: '  ..*..

    '
  new: '  .....

    '
- game: stone-wolves
  file: game.rules
  kind: wrong side wins
  old: opponent(me) wins because
  new: me wins because
- game: stone-wolves
  file: game.rules
  kind: copied show line keeps its condition
  old: '"B" when pack is Brown'
  new: '"B" when pack is Grey'
- game: stone-wolves
  file: game.rules
  kind: requirement deleted
  old: '  require is_empty(target) else "another wolf is there"

    '
  new: ''
- game: salt-road
  file: data/map.yaml
  kind: town wants what it makes
  old: 'makes: wine, craves: salt'
  new: 'makes: wine, craves: wine'
- game: salt-road
  file: data/map.yaml
  kind: road made one-way
  old: saltby - eastport
  new: saltby -> eastport
- game: salt-road
  file: game.rules
  kind: phase never called
  old: "    Restock\n    pass"
  new: '    pass'
- game: salt-road
  file: game.rules
  kind: limit counted over the wrong phase
  old: at most 2 times per Turn
  new: at most 2 times per Play
- game: salt-road
  file: game.rules
  kind: capacity check off by one
  old: count(me.cargo) < me.capacity
  new: count(me.cargo) <= me.capacity
- game: salt-road
  file: game.rules
  kind: set for add
  old: add takings to me.silver
  new: set me.silver to takings
- game: salt-road
  file: game.rules
  kind: condition inverted
  old: require good is not me.town.makes
  new: require good is me.town.makes
- game: salt-road
  file: game.rules
  kind: cap no higher than the starting value
  old: me.capacity < 5
  new: me.capacity < 3
- game: salt-road
  file: game.rules
  kind: ranking the wrong way round
  old: rank by highest silver
  new: rank by lowest silver
- game: salt-road
  file: game.rules
  kind: guard tests the wrong attribute
  old: if market.glut > 0
  new: if market.stock > 0
- game: rooftop-thieves
  file: game.rules
  kind: resolution step left out
  old: "  hiding\n  arrests\n"
  new: '  arrests

    '
- game: rooftop-thieves
  file: game.rules
  kind: wrong enum member
  old: sleeper in crew(lie_low)
  new: sleeper in crew(snitch)
- game: rooftop-thieves
  file: game.rules
  kind: cleared before it is read
  old: "    add seller.loot to seller.stash\n    set seller.loot to 0\n"
  new: "    set seller.loot to 0\n    add seller.loot to seller.stash\n"
- game: rooftop-thieves
  file: game.rules
  kind: transfer from and to the same player
  old: from victim.loot to dipper.loot
  new: from dipper.loot to dipper.loot
- game: rooftop-thieves
  file: game.rules
  kind: any for no
  old: '  if no burglars'
  new: '  if any burglars'
- game: rooftop-thieves
  file: game.rules
  kind: literal left in place of a setting
  old: repeat nights times
  new: repeat 6 times
- game: rooftop-thieves
  file: game.rules
  kind: braces missing in a message
  old: '"{player} chose {player.job}"'
  new: '"{player} chose player.job"'
- game: rooftop-thieves
  file: game.rules
  kind: tie-break repeats the first key
  old: highest stash, highest loot,
  new: highest stash, highest stash,
- game: rooftop-thieves
  file: game.rules
  kind: floor at zero forgotten
  old: set sleeper.heat to max(0, sleeper.heat - 2)
  new: subtract 2 from sleeper.heat
- game: rooftop-thieves
  file: game.rules
  kind: every for any
  old: when any Player has stash
  new: when every Player has stash
- game: storm-titan
  file: game.rules
  kind: win for lose
  old: '  lose because "the storm'
  new: '  win because "the storm'
- game: storm-titan
  file: game.rules
  kind: deck not shuffled
  old: pile omens of Omen, hidden, shuffled
  new: pile omens of Omen, hidden
- game: storm-titan
  file: game.rules
  kind: for owner forgotten
  old: before wound for owner
  new: before wound
- game: storm-titan
  file: game.rules
  kind: status never cleared
  old: "  for each member in party\n    set member.guarding to false\n"
  new: ''
- game: storm-titan
  file: game.rules
  kind: exact test on a number that can overshoot
  old: win when titan <= 0
  new: win when titan is 0
- game: storm-titan
  file: game.rules
  kind: copied branch keeps its condition
  old: if omen.aim is weakest
  new: if omen.aim is strongest
- game: storm-titan
  file: game.rules
  kind: loop over the wider collection
  old: for each hero in standing
  new: for each hero in party
- game: storm-titan
  file: data/heroes.yaml
  kind: two columns swapped
  old: 'Ranger: {health: 8, dice: 3,'
  new: 'Ranger: {health: 3, dice: 8,'
- game: storm-titan
  file: data/moves.csv
  kind: copies set to zero
  old: Thunderclap,everyone,2,0,1,
  new: Thunderclap,everyone,2,0,0,
- game: storm-titan
  file: game.rules
  kind: raw attribute used in place of the modified value
  old: roll(attack_dice(me))
  new: roll(me.dice)
- game: quillwort-gavel
  file: game.rules
  kind: wrong variable charged
  old: subtract price from buyer.guineas
  new: subtract bid[buyer] from buyer.guineas
- game: quillwort-gavel
  file: game.rules
  kind: early exit forgotten
  old: "    put lot in compost\n    stop\n"
  new: '    put lot in compost

    '
- game: quillwort-gavel
  file: game.rules
  kind: counter not advanced
  old: '    add 1 to sale

    '
  new: ''
- game: quillwort-gavel
  file: game.rules
  kind: negation dropped in a filter
  old: Player where not gardener.heated
  new: Player where gardener.heated
- game: quillwort-gavel
  file: game.rules
  kind: sign flipped in scoring
  old: set_bonus(player) - loan_penalty
  new: set_bonus(player) + loan_penalty
- game: quillwort-gavel
  file: game.rules
  kind: similar setting used
  old: add loan_size to me.guineas
  new: add loan_penalty to me.guineas
- game: quillwort-gavel
  file: game.rules
  kind: purchase has no effect
  old: '  set me.heated to true

    '
  new: ''
- game: quillwort-gavel
  file: game.rules
  kind: deck not shuffled
  old: pile catalogue of Plant, hidden, shuffled
  new: pile catalogue of Plant, hidden
- game: quillwort-gavel
  file: data/lots.csv
  kind: category left from the row copied
  old: Bee Orchid,orchid,
  new: Bee Orchid,fern,
- game: quillwort-gavel
  file: game.rules
  kind: choice not limited by what can be paid
  old: 0..min(player.guineas, highest_bid)
  new: 0..highest_bid
- game: brinelight-vigil
  file: data/island.yaml
  kind: two-way edge written one way
  old: lantern - stair
  new: lantern -> stair
- game: brinelight-vigil
  file: data/keepers.yaml
  kind: ability pasted from the row above
  old: 'abilities: [DeepPockets]'
  new: 'abilities: [StrongArms]'
- game: brinelight-vigil
  file: game.rules
  kind: modifier not tied to its owner
  old: add 1 to bucket for owner
  new: add 1 to bucket
- game: brinelight-vigil
  file: game.rules
  kind: threshold beyond the cap
  old: room.water >= flood_depth
  new: room.water > flood_depth
- game: brinelight-vigil
  file: game.rules
  kind: both pieces given to one seat
  old: set Wickie.controller to last(Player)
  new: set Wickie.controller to first(Player)
- game: brinelight-vigil
  file: game.rules
  kind: resource not spent
  old: '  cost 1 from me.cans

    '
  new: ''
- game: brinelight-vigil
  file: game.rules
  kind: branches of a conditional swapped
  old: if hour >= 5 then 2 else 1
  new: if hour >= 5 then 1 else 2
- game: brinelight-vigil
  file: game.rules
  kind: reshuffle without the shuffle
  old: '    shuffle forecast

    '
  new: ''
- game: brinelight-vigil
  file: game.rules
  kind: outer variable used in a loop
  old: set above.water to min(above.water + 1, flood_depth)
  new: set room.water to min(above.water + 1, flood_depth)
- game: brinelight-vigil
  file: game.rules
  kind: defeat written as victory
  old: 'drowned: lose when'
  new: 'drowned: win when'
- game: thruppenny-moth
  file: game.rules
  kind: state not cleared between tricks
  old: '  set led to none

    '
  new: ''
- game: thruppenny-moth
  file: game.rules
  kind: tally not reset between deals
  old: '    set player.tricks to 0

    '
  new: ''
- game: thruppenny-moth
  file: game.rules
  kind: hand left public
  old: pile hand of Cloth, seen by owner
  new: pile hand of Cloth
- game: thruppenny-moth
  file: game.rules
  kind: wrong starting player
  old: clockwise_from(leader)
  new: clockwise_from(first_player)
- game: thruppenny-moth
  file: game.rules
  kind: same number pasted in two branches
  old: return 20 + card.rank
  new: return 10 + card.rank
- game: thruppenny-moth
  file: game.rules
  kind: wrong attribute summed
  old: sum(player.basket.moths)
  new: sum(player.basket.rank)
- game: thruppenny-moth
  file: data/cloth.csv
  kind: number disagrees with the name
  old: Linen 6,linen,6,
  new: Linen 6,linen,5,
- game: thruppenny-moth
  file: game.rules
  kind: phase never called
  old: "    Promises\n    repeat"
  new: '    repeat'
- game: thruppenny-moth
  file: game.rules
  kind: range starts one too high
  old: from 0..hand_size
  new: from 1..hand_size
- game: thruppenny-moth
  file: game.rules
  kind: line indented into a condition
  old: '    subtract sum(player.basket.moths)'
  new: '      subtract sum(player.basket.moths)'
- game: snollygoster-stew
  file: game.rules
  kind: unreachable branch
  old: else if face is 5
  new: else if face is 4
- game: snollygoster-stew
  file: game.rules
  kind: turn not ended after banking
  old: "  add pot to me.larder\n  end_turn\n"
  new: '  add pot to me.larder

    '
- game: snollygoster-stew
  file: game.rules
  kind: equality for a threshold that can be jumped
  old: if sparks >= boil_over
  new: if sparks is boil_over
- game: snollygoster-stew
  file: game.rules
  kind: set for add
  old: add pot to me.larder
  new: set me.larder to pot
- game: snollygoster-stew
  file: game.rules
  kind: limit tied to the wrong phase
  old: once per Cooking
  new: once per Play
- game: snollygoster-stew
  file: game.rules
  kind: or for and in a loop condition
  old: evening < last_evening and (no
  new: evening < last_evening or (no
- game: snollygoster-stew
  file: game.rules
  kind: market not refilled
  old: '  draw 1 from order_book into menu

    '
  new: ''
- game: snollygoster-stew
  file: game.rules
  kind: wrong parameter used
  old: add 1 to me.larder[wanted]
  new: add 1 to me.larder[given]
- game: snollygoster-stew
  file: data/orders.yaml
  kind: starting place left off a row
  old: 'reward: 5, copies: 3, at: order_book}'
  new: 'reward: 5, copies: 3}'
- game: snollygoster-stew
  file: data/orders.yaml
  kind: extra digit
  old: 'eel: 2}, reward: 9'
  new: 'eel: 22}, reward: 9'
- game: gloamstone
  file: game.rules
  kind: wrong side declared the winner
  old: opponent(me) wins because
  new: me wins because
- game: gloamstone
  file: game.rules
  kind: friends and foes confused in a count
  old: friend.side is stone.side
  new: friend.side is not stone.side
- game: gloamstone
  file: data/stones.yaml
  kind: too few copies for set-up
  old: 'stride: 2, copies: 6'
  new: 'stride: 2, copies: 5'
- game: gloamstone
  file: data/moor.yaml
  kind: special cell missing from the map
  old: ~.*.~
  new: ~...~
- game: gloamstone
  file: game.rules
  kind: value compared with itself
  old: might(stone) > might(victim)
  new: might(stone) > might(stone)
- game: gloamstone
  file: game.rules
  kind: ownership check omitted
  old: '  require victim.side is not me else "that stone is your own"

    '
  new: ''
- game: gloamstone
  file: game.rules
  kind: terrain left out of a route
  old: (it is vacant and not bog) zones
  new: (it is vacant) zones
- game: gloamstone
  file: game.rules
  kind: place read after the piece is removed
  old: "  let cell = victim.zone\n  remove victim\n"
  new: "  remove victim\n  let cell = victim.zone\n"
- game: gloamstone
  file: game.rules
  kind: ending pasted and half edited
  old: a player wins when vigils >= vigils_to_win
  new: a player wins when captures >= vigils_to_win
- game: gloamstone
  file: game.rules
  kind: two kinds shown alike
  old: show Boulder symbol "O"
  new: show Boulder symbol "o"
- game: marrowfat-mills
  file: game.rules
  kind: capacity off by one
  old: site.crowd < site.room
  new: site.crowd <= site.room
- game: marrowfat-mills
  file: game.rules
  kind: remainder that can never occur
  old: season mod 2 is 0
  new: season mod 2 is 2
- game: marrowfat-mills
  file: game.rules
  kind: tie-break the wrong way round
  old: lowest debts
  new: highest debts
- game: marrowfat-mills
  file: game.rules
  kind: every for any
  old: while any Player has idle > 0
  new: while every Player has idle > 0
- game: marrowfat-mills
  file: game.rules
  kind: two steps in the wrong order
  old: "    set first_player to next_starter\n    set next_starter to none\n"
  new: "    set next_starter to none\n    set first_player to next_starter\n"
- game: marrowfat-mills
  file: game.rules
  kind: seat order for turn order
  old: for each player in turn_order
  new: for each player in Player
- game: marrowfat-mills
  file: game.rules
  kind: cost does not scale with the amount
  old: cost 2 * sacks from
  new: cost 2 from
- game: marrowfat-mills
  file: game.rules
  kind: operands of a subtraction reversed
  old: let hungry = hands(player) - eaten
  new: let hungry = eaten - hands(player)
- game: marrowfat-mills
  file: data/sites.yaml
  kind: a needed resource has no source
  old: 'yields: {brick: 2}'
  new: 'yields: {timber: 2}'
- game: marrowfat-mills
  file: data/buildings.yaml
  kind: column omitted so the default applies
  old: 'renown: 1, beds: 1,'
  new: 'renown: 1,'
- game: inkcap-grimoire
  file: game.rules
  kind: effect aimed at the actor
  old: hurt(opponent(me), spell.sting)
  new: hurt(me, spell.sting)
- game: inkcap-grimoire
  file: game.rules
  kind: arguments swapped
  old: reshuffle(reader.discards, reader.book)
  new: reshuffle(reader.book, reader.discards)
- game: inkcap-grimoire
  file: game.rules
  kind: played cards never return
  old: '    put me.desk in me.discards

    '
  new: ''
- game: inkcap-grimoire
  file: game.rules
  kind: shared purse carries over
  old: '  set purse to 0

    '
  new: ''
- game: inkcap-grimoire
  file: game.rules
  kind: listener on the wrong action
  old: after Cast when spell is a Eraser
  new: after Copy when spell is a Eraser
- game: inkcap-grimoire
  file: game.rules
  kind: listener names the wrong card
  old: when spell is a Spatter
  new: when spell is a Blot
- game: inkcap-grimoire
  file: game.rules
  kind: max for min in a cap
  old: min(me.vigour + spell.mend, full_vigour)
  new: max(me.vigour + spell.mend, full_vigour)
- game: inkcap-grimoire
  file: data/spells.csv
  kind: cells shifted by a column
  old: Wasp Word,3,0,2,0,0,
  new: Wasp Word,3,0,0,2,0,
- game: inkcap-grimoire
  file: game.rules
  kind: put on top and not under
  old: put shelf under library
  new: put shelf in library
- game: inkcap-grimoire
  file: game.rules
  kind: message gives a secret away
  old: '    draw 1 from reader.book into reader.hand

    '
  new: "    draw 1 from reader.book into reader.hand\n    say \"{reader} now holds {sum(reader.hand.ink)} ink\"\n"
- game: undercroft-tithe
  file: data/things.yaml
  kind: key placed behind its own lock
  old: 'Iron Key: {at: well'
  new: 'Iron Key: {at: vault'
- game: undercroft-tithe
  file: data/ghouls.yaml
  kind: target higher than a die can roll
  old: 'guard: 6'
  new: 'guard: 7'
- game: undercroft-tithe
  file: game.rules
  kind: movement ignores locks
  old: ' through (not locked) edges) by Delver'
  new: ) by Delver
- game: undercroft-tithe
  file: game.rules
  kind: flag set to the value it has
  old: set gate.locked to false
  new: set gate.locked to true
- game: undercroft-tithe
  file: game.rules
  kind: listener condition never met by the data
  old: for owner when amount > 1
  new: for owner when amount > 2
- game: undercroft-tithe
  file: game.rules
  kind: sum of dice for best die
  old: max(roll(me.dice))
  new: sum(roll(me.dice))
- game: undercroft-tithe
  file: game.rules
  kind: same clause twice in the goal
  old: Chalice.zone is porch and Censer.zone is porch
  new: Chalice.zone is porch and Chalice.zone is porch
- game: undercroft-tithe
  file: game.rules
  kind: clock runs the wrong way
  old: subtract 1 from candles
  new: add 1 to candles
- game: undercroft-tithe
  file: game.rules
  kind: wrong piece removed
  old: '    remove foe

    '
  new: '    remove me

    '
- game: undercroft-tithe
  file: game.rules
  kind: parameter ignored for a constant
  old: add amount to victim.wounds
  new: add 1 to victim.wounds
- game: yak-and-yonder
  file: game.rules
  kind: list indexed as if from zero
  old: payouts[position(backer, champion.backers)]
  new: payouts[position(backer, champion.backers) - 1]
- game: yak-and-yonder
  file: game.rules
  kind: fallback for overshooting forgotten
  old: (zone_along(Zone, yak.zone, steps) otherwise bazaar)
  new: zone_along(Zone, yak.zone, steps)
- game: yak-and-yonder
  file: game.rules
  kind: minus sign lost
  old: yak.zone, -1)
  new: yak.zone, 1)
- game: yak-and-yonder
  file: game.rules
  kind: follow-up call missing from one of two actions
  old: "  advance(yak, 2)\n  arrive(yak, me)\n"
  new: '  advance(yak, 2)

    '
- game: yak-and-yonder
  file: game.rules
  kind: limit's counter never raised
  old: '  add 1 to me.wagers

    '
  new: ''
- game: yak-and-yonder
  file: game.rules
  kind: wrong die size
  old: if roll_die(6) < 4
  new: if roll_die(3) < 4
- game: yak-and-yonder
  file: game.rules
  kind: scoring comes after the ending
  old: "  Payout\n  rank by highest coins, highest turnips because \"{champion} reaches the bazaar\"\n"
  new: "  rank by highest coins, highest turnips because \"{champion} reaches the bazaar\"\n  Payout\n"
- game: yak-and-yonder
  file: game.rules
  kind: highest for lowest
  old: Yak with lowest progress
  new: Yak with highest progress
- game: yak-and-yonder
  file: game.rules
  kind: table entries transposed
  old: '[8, 5, 3, 2]'
  new: '[8, 3, 5, 2]'
- game: yak-and-yonder
  file: game.rules
  kind: caption shows the wrong value
  old: '{turnips} turnips'
  new: '{coins} turnips'
- game: tallowmere
  file: data/items.yaml
  kind: key placed behind its own gate
  old: 'Iron Key: {at: barrow}'
  new: 'Iron Key: {at: belfry}'
- game: tallowmere
  file: data/fen.yaml
  kind: edge left out of the map
  old: '  - reeds - barrow

    '
  new: ''
- game: tallowmere
  file: data/fen.yaml
  kind: two-way path written one-way
  old: 'sluice - belfry:'
  new: 'sluice -> belfry:'
- game: tallowmere
  file: data/foes.yaml
  kind: row never put in its deck
  old: 'bite: 2, at: lurkers}'
  new: 'bite: 2}'
- game: tallowmere
  file: game.rules
  kind: once-only flag never set
  old: '  set Chandler.zone.searched to true

    '
  new: ''
- game: tallowmere
  file: game.rules
  kind: clock runs the wrong way
  old: subtract 1 from candle
  new: add 1 to candle
- game: tallowmere
  file: game.rules
  kind: min for max in a clamp
  old: max(0, Chandler.wounds - amount)
  new: min(0, Chandler.wounds - amount)
- game: tallowmere
  file: game.rules
  kind: or for and in the victory
  old: Chandler.pack and Chandler.zone is cottage
  new: Chandler.pack or Chandler.zone is cottage
- game: tallowmere
  file: game.rules
  kind: threshold tested with equality
  old: Chandler.wounds >= Chandler.stamina
  new: Chandler.wounds is Chandler.stamina
- game: tallowmere
  file: game.rules
  kind: consumable not used up
  old: "  heal(item.healing)\n  remove item\n"
  new: '  heal(item.healing)

    '
- game: tallowmere
  file: game.rules
  kind: bonus left out of a roll
  old: roll_die(6) + strength(Chandler)
  new: roll_die(6)
- game: kitewrack
  file: game.rules
  kind: attack hits the attacker
  old: from rival.rigging
  new: from me.rigging
- game: kitewrack
  file: game.rules
  kind: spent resource not cleared
  old: "from rival.rigging\n  set me.blades to 0\n"
  new: 'from rival.rigging

    '
- game: kitewrack
  file: game.rules
  kind: reshuffle without shuffling
  old: "in player.deck\n      shuffle player.deck\n"
  new: 'in player.deck

    '
- game: kitewrack
  file: game.rules
  kind: clean-up forgets a pile
  old: '  put me.aloft in me.discards

    '
  new: ''
- game: kitewrack
  file: game.rules
  kind: listener lacks for owner
  old: "  after launch for owner\n    draw_kites"
  new: "  after launch\n    draw_kites"
- game: kitewrack
  file: game.rules
  kind: ability text and effect disagree
  old: add 2 to pilot.blades
  new: add 1 to pilot.blades
- game: kitewrack
  file: data/kites.csv
  kind: too few starter copies
  old: Rag,0,plain,1,0,0,,14,
  new: Rag,0,plain,1,0,0,,12,
- game: kitewrack
  file: data/kites.csv
  kind: wrong ability copied from the row above
  old: 0,3,0,Tangle
  new: 0,3,0,Stoop
- game: kitewrack
  file: game.rules
  kind: victory names the loser
  old: opponent(player).rigging <= 0
  new: player.rigging <= 0
- game: kitewrack
  file: game.rules
  kind: hand visible to the wrong seats
  old: seen by owner
  new: seen by others
- game: kitewrack
  file: game.rules
  kind: discard goes to the wrong player
  old: put loss in victim.discards
  new: put loss in pilot.discards
- game: orrery-row
  file: game.rules
  kind: payment does not return to the bank
  old: cost due(me, plan) from me.pouch to bank
  new: cost due(me, plan) from me.pouch
- game: orrery-row
  file: game.rules
  kind: discount skipped in one of two twin actions
  old: cost due(me, instrument) from
  new: cost instrument.price from
- game: orrery-row
  file: game.rules
  kind: ranking in the wrong direction
  old: rank by highest renown
  new: rank by lowest renown
- game: orrery-row
  file: game.rules
  kind: score omits one source
  old: sum(player.shop.fame) + sum(player.patrons.fame)
  new: sum(player.shop.fame)
- game: orrery-row
  file: game.rules
  kind: market not refilled
  old: "  put instrument in me.reserved\n  refill\n"
  new: '  put instrument in me.reserved

    '
- game: orrery-row
  file: game.rules
  kind: limit off by one
  old: count(me.reserved) < 2
  new: count(me.reserved) <= 2
- game: orrery-row
  file: game.rules
  kind: resource missing from the bank
  old: 6 amber, 6 beryl]
  new: 6 amber]
- game: orrery-row
  file: game.rules
  kind: wrong setting of the same type
  old: renown >= fame_to_win
  new: renown >= pouch_limit
- game: orrery-row
  file: data/patrons.yaml
  kind: doubled digit makes a demand impossible
  old: '{amber: 3, beryl: 2}'
  new: '{amber: 33, beryl: 2}'
- game: orrery-row
  file: data/instruments.yaml
  kind: points column left out of a row
  old: 'yields: opal, fame: 2,'
  new: 'yields: opal,'
- game: orrery-row
  file: game.rules
  kind: condition reads the wrong holding
  old: wants is in me.discount
  new: wants is in me.pouch
- game: brinelung
  file: game.rules
  kind: state not reset between rounds
  old: '    set diver.done to false

    '
  new: ''
- game: brinelung
  file: game.rules
  kind: copied action draws from the old pile
  old: let find = draw from deeps
  new: let find = draw from shallows
- game: brinelung
  file: game.rules
  kind: gap between two ranges
  old: me.depth >= deep_from
  new: me.depth > deep_from
- game: brinelung
  file: game.rules
  kind: wrong attribute summed
  old: sum(diver.locker.worth)
  new: sum(diver.locker.weight)
- game: brinelung
  file: game.rules
  kind: starting value dropped
  old: 'track has_spare: flag = true'
  new: 'track has_spare: flag'
- game: brinelung
  file: game.rules
  kind: branches swapped
  old: then 2 else 1
  new: then 1 else 2
- game: brinelung
  file: game.rules
  kind: brackets misplaced so division gives zero
  old: 1 + load(diver) / 2
  new: (1 + load(diver)) / 2
- game: brinelung
  file: game.rules
  kind: penalty clears the wrong pile
  old: remove diver.net
  new: remove diver.locker
- game: brinelung
  file: game.rules
  kind: message read after the pile is emptied
  old: "  say \"{diver} surfaces with {count(diver.net):find}\"\n  put diver.net in diver.locker\n"
  new: "  put diver.net in diver.locker\n  say \"{diver} surfaces with {count(diver.net):find}\"\n"
- game: brinelung
  file: data/salvage.yaml
  kind: hazard lacks its flag
  old: 'Stonefish: {worth: 0, stings: yes,'
  new: 'Stonefish: {worth: 0,'
- game: brinelung
  file: game.rules
  kind: settings out of step after a revision
  old: 'floor_depth: number = 6'
  new: 'floor_depth: number = 3'
- game: wax-and-whisper
  file: game.rules
  kind: modifier has the wrong sign
  old: subtract 1 from bribe_price
  new: add 1 to bribe_price
- game: wax-and-whisper
  file: game.rules
  kind: copied rule keeps the old guild
  old: when Vintners.master is player
  new: when Scriveners.master is player
- game: wax-and-whisper
  file: game.rules
  kind: limit counted in the wrong phase
  old: once per Year
  new: once per Turn
- game: wax-and-whisper
  file: game.rules
  kind: guard checks the wrong parameter
  old: require has_room(target)
  new: require has_room(origin)
- game: wax-and-whisper
  file: game.rules
  kind: remainder that never occurs
  old: year mod 2 is 0
  new: year mod 2 is 2
- game: wax-and-whisper
  file: game.rules
  kind: line indented into a loop
  old: "      audit(guild)\n  pass_first_player"
  new: "      audit(guild)\n    pass_first_player"
- game: wax-and-whisper
  file: game.rules
  kind: loop ignores turn order
  old: for each player in turn_order
  new: for each player in Player
- game: wax-and-whisper
  file: game.rules
  kind: setting used instead of the modified value
  old: add income(player) to
  new: add stipend to
- game: wax-and-whisper
  file: data/guilds.yaml
  kind: two columns swapped
  old: 'first_prize: 6, second_prize: 2'
  new: 'first_prize: 2, second_prize: 6'
- game: wax-and-whisper
  file: game.rules
  kind: cost line lost
  old: '  cost 3 from me.coins

    '
  new: ''
- game: wax-and-whisper
  file: game.rules
  kind: both branches do the same
  old: add guild.second_prize to
  new: add guild.first_prize to
- game: ladle-at-dusk
  file: data/crates.yaml
  kind: ingredient has no source after a copied row
  old: 'Plum Jar: {food: plum'
  new: 'Plum Jar: {food: chilli'
- game: ladle-at-dusk
  file: game.rules
  kind: bonus needs more kinds than exist
  old: cook.served.course)) is 3
  new: cook.served.course)) is 4
- game: ladle-at-dusk
  file: game.rules
  kind: cost written as a mere requirement
  old: cost recipe.needs from me.larder
  new: require recipe.needs is in me.larder else "you lack the ingredients"
- game: ladle-at-dusk
  file: game.rules
  kind: counter advanced inside the inner loop
  old: '    add 1 to evening'
  new: '      add 1 to evening'
- game: ladle-at-dusk
  file: game.rules
  kind: set for add
  old: add 1 to me.tips
  new: set me.tips to 1
- game: ladle-at-dusk
  file: game.rules
  kind: deck is not shuffled
  old: pile book of Recipe, hidden, shuffled
  new: pile book of Recipe, hidden
- game: ladle-at-dusk
  file: game.rules
  kind: reshuffle arguments swapped
  old: reshuffle(empties, barge)
  new: reshuffle(barge, empties)
- game: ladle-at-dusk
  file: game.rules
  kind: trade gives back what was paid
  old: add 1 to me.larder[wanted]
  new: add 1 to me.larder[offered]
- game: ladle-at-dusk
  file: game.rules
  kind: refusal keeps an old number
  old: count(me.orders) < 3
  new: count(me.orders) < 4
- game: ladle-at-dusk
  file: game.rules
  kind: step skipped by the wrong destination
  old: put recipe in me.stove
  new: put recipe in me.served
- game: ladle-at-dusk
  file: data/recipes.yaml
  kind: row switched off with zero copies
  old: 'time: 3, copies: 2'
  new: 'time: 3, copies: 0'
- game: puddlewump
  file: game.rules
  kind: missed turn never ends
  old: '    set me.stuck to false

    '
  new: ''
- game: puddlewump
  file: game.rules
  kind: comparison always true for a die
  old: pips < 6
  new: pips <= 6
- game: puddlewump
  file: game.rules
  kind: die rolled again instead of reused
  old: waddle(me, pips)
  new: waddle(me, roll_die(6))
- game: puddlewump
  file: game.rules
  kind: procedure call left out
  old: '  land(me)

    '
  new: ''
- game: puddlewump
  file: game.rules
  kind: negation lost
  old: require not me.booted
  new: require me.booted
- game: puddlewump
  file: game.rules
  kind: too few pawns for the player count
  old: kind Duck, 4 copies
  new: kind Duck, 3 copies
- game: puddlewump
  file: game.rules
  kind: card never returned to its deck
  old: '    put card in basket

    '
  new: ''
- game: puddlewump
  file: game.rules
  kind: test excludes negative data
  old: if spot.hop is not 0
  new: if spot.hop > 0
- game: puddlewump
  file: data/surprises.yaml
  kind: minus sign dropped in data
  old: 'steps: -2'
  new: 'steps: 2'
- game: puddlewump
  file: data/lane.yaml
  kind: goal is not the last space
  old: rushes, pond]
  new: pond, rushes]
- game: puddlewump
  file: game.rules
  kind: message and effect disagree
  old: add 2 to player.buttons
  new: add 1 to player.buttons

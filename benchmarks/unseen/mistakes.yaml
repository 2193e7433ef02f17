- game: pearl-divers
  file: game.rules
  kind: missing reset
  old: '  set me.air to full_air

    '
  new: ''
- game: pearl-divers
  file: game.rules
  kind: missing reshuffle
  old: "  when empty\n    reshuffle(spill, sea)\n"
  new: ''
- game: pearl-divers
  file: game.rules
  kind: swapped arguments
  old: reshuffle(spill, sea)
  new: reshuffle(sea, spill)
- game: pearl-divers
  file: game.rules
  kind: missing usage limit
  old: '  once per Dive

    '
  new: ''
- game: pearl-divers
  file: game.rules
  kind: min and max confused
  old: min(full_air, me.air + 2)
  new: max(full_air, me.air + 2)
- game: pearl-divers
  file: game.rules
  kind: set instead of add
  old: add haul to me.wealth
  new: set me.wealth to haul
- game: pearl-divers
  file: finds.yaml
  kind: flag dropped from table
  old: '{dangerous: yes}'
  new: '{worth: 0}'
- game: pearl-divers
  file: sea.yaml
  kind: row left out of deck
  old: '  Black Pearl: 2

    '
  new: ''
- game: pearl-divers
  file: game.rules
  kind: missing end of turn
  old: "  say \"{me} banks {haul}\"\n  put net in spill\n  end_turn\n"
  new: "  say \"{me} banks {haul}\"\n  put net in spill\n"
- game: pearl-divers
  file: game.rules
  kind: deck not shuffled
  old: '"sea.yaml", hidden, shuffled'
  new: '"sea.yaml", hidden'
- game: guild-town
  file: game.rules
  kind: counter never advanced
  old: '    add 1 to round

    '
  new: ''
- game: guild-town
  file: game.rules
  kind: off by one boundary
  old: while round <= 8
  new: while round < 8
- game: guild-town
  file: game.rules
  kind: wrong resource
  old: saving(me)) from me.wood
  new: saving(me)) from me.coins
- game: guild-town
  file: game.rules
  kind: missing refill
  old: '  draw from plans into market

    '
  new: ''
- game: guild-town
  file: buildings.csv
  kind: extra digit in table
  old: Palace,9,3
  new: Palace,99,3
- game: guild-town
  file: buildings.csv
  kind: spreadsheet cell shifted
  old: Chapel,5,2,,4,,3
  new: Chapel,5,2,4,,,3
- game: guild-town
  file: buildings.csv
  kind: copied row not edited
  old: Bank,3,1,,1,Interest
  new: Bank,3,1,,1,Hoist
- game: guild-town
  file: game.rules
  kind: modifier applies to everyone
  old: add 1 to wage when owner is in worker.town
  new: add 1 to wage
- game: guild-town
  file: game.rules
  kind: tie-break repeats first key
  old: highest renown, highest coins
  new: highest renown, highest renown
- game: guild-town
  file: game.rules
  kind: overfilled capacity
  old: draw 4 from plans
  new: draw 5 from plans
- game: crypt-run
  file: items.yaml
  kind: key behind its own lock
  old: 'Iron Key: {at: pit}'
  new: 'Iron Key: {at: vault}'
- game: crypt-run
  file: board.yaml
  kind: missing edge
  old: '  - hall - vault: {locked: yes}

    '
  new: ''
- game: crypt-run
  file: board.yaml
  kind: edge made one-way
  old: '  - hall - pit'
  new: '  - hall -> pit'
- game: crypt-run
  file: items.yaml
  kind: starting place omitted
  old: 'Idol: {at: vault}'
  new: 'Idol: {copies: 1}'
- game: crypt-run
  file: game.rules
  kind: copied line not edited
  old: set Porter.controller to last
  new: set Scout.controller to last
- game: crypt-run
  file: game.rules
  kind: sign reversed
  old: subtract 1 from torch
  new: add 1 to torch
- game: crypt-run
  file: game.rules
  kind: any and every confused
  old: lose when any Hero has
  new: lose when every Hero has
- game: crypt-run
  file: game.rules
  kind: missing guard
  old: '  require me.wounds > 0 else "you are unhurt"

    '
  new: ''
- game: crypt-run
  file: game.rules
  kind: win and lose swapped
  old: 'darkness: lose when'
  new: 'darkness: win when'
- game: crypt-run
  file: game.rules
  kind: and and or confused
  old: room.trapped and random
  new: room.trapped or random
- game: three-winds
  file: game.rules
  kind: secret made public
  old: pile hand of Card, seen by owner
  new: pile hand of Card
- game: three-winds
  file: game.rules
  kind: missing reset
  old: '  set led to none

    '
  new: ''
- game: three-winds
  file: game.rules
  kind: highest and lowest swapped
  old: trick with highest power
  new: trick with lowest power
- game: three-winds
  file: cards.csv
  kind: copied row not edited
  old: Gale 4,gale,4
  new: Gale 4,gale,3
- game: three-winds
  file: cards.csv
  kind: wrong category in table
  old: Storm 1,storm,1
  new: Storm 1,gale,1
- game: three-winds
  file: game.rules
  kind: pieces never returned
  old: '  put taken in deck

    '
  new: ''
- game: three-winds
  file: game.rules
  kind: deal exceeds deck
  old: 'hand_size: number = 5'
  new: 'hand_size: number = 6'
- game: three-winds
  file: game.rules
  kind: both branches alike
  old: then 2 else 1
  new: then 1 else 1
- game: three-winds
  file: game.rules
  kind: wrong variable
  old: clockwise_from(leader)
  new: clockwise_from(first_player)
- game: three-winds
  file: game.rules
  kind: escape clause missing
  old: card.suit is led or no (me.hand where suit is led)
  new: card.suit is led or led is none
- game: sled-dash
  file: game.rules
  kind: exact equality can be overshot
  old: driver.mile >= finish
  new: driver.mile is finish
- game: sled-dash
  file: game.rules
  kind: compared with itself
  old: dice[1] is dice[2]
  new: dice[1] is dice[1]
- game: sled-dash
  file: game.rules
  kind: missing early exit
  old: '    stop

    '
  new: ''
- game: sled-dash
  file: game.rules
  kind: repeated branch condition
  old: else if sky is snow
  new: else if sky is sun
- game: sled-dash
  file: game.rules
  kind: die face missing
  old: random([sun, snow, fog])
  new: random([sun, snow, snow])
- game: sled-dash
  file: game.rules
  kind: missing clamp
  old: max(0, driver.stamina - 1)
  new: driver.stamina - 1
- game: sled-dash
  file: game.rules
  kind: cost above the cap
  old: cost 2 from me.stamina
  new: cost 6 from me.stamina
- game: sled-dash
  file: game.rules
  kind: index counted from zero
  old: if dice[1] is dice[2]
  new: if dice[0] is dice[1]
- game: sled-dash
  file: game.rules
  kind: list entry out of range
  old: '[9, 17, 26]'
  new: '[9, 17, 62]'
- game: sled-dash
  file: game.rules
  kind: ending indented into loop
  old: '  rank by highest mile'
  new: '    rank by highest mile'
- game: sealed-lots
  file: game.rules
  kind: flag never set
  old: '      set player.indebted to true

    '
  new: ''
- game: sealed-lots
  file: game.rules
  kind: payment missing
  old: '  subtract price from buyer.coins

    '
  new: ''
- game: sealed-lots
  file: game.rules
  kind: sign reversed
  old: '- penalty(player)'
  new: + penalty(player)
- game: sealed-lots
  file: game.rules
  kind: scoring term omitted
  old: ' + variety(player)'
  new: ''
- game: sealed-lots
  file: game.rules
  kind: unreachable threshold
  old: style)) is 3
  new: style)) > 3
- game: sealed-lots
  file: game.rules
  kind: range starts too high
  old: from 0..bidder.coins
  new: from 1..bidder.coins
- game: sealed-lots
  file: game.rules
  kind: secret leaked in message
  old: '  let top = Player'
  new: "  for each player in Player\n    say \"{player} has {player.coins} coins\"\
    \n  let top = Player"
- game: sealed-lots
  file: game.rules
  kind: cleanup missing
  old: '    remove lot

    '
  new: ''
- game: sealed-lots
  file: game.rules
  kind: more rounds than cards
  old: 'sales: number = 8'
  new: 'sales: number = 10'
- game: sealed-lots
  file: game.rules
  kind: statement dedented out of block
  old: '      set player.indebted to true'
  new: '    set player.indebted to true'
- game: hedge-war
  file: game.rules
  kind: copied line not edited
  old: set e5.planter to Gold
  new: set e5.planter to Green
- game: hedge-war
  file: game.rules
  kind: same operand twice
  old: no open_plots(Green) and no open_plots(Gold)
  new: no open_plots(Green) and no open_plots(Green)
- game: hedge-war
  file: game.rules
  kind: condition dropped
  old: ' and not rock'
  new: ''
- game: hedge-war
  file: game.rules
  kind: condition inverted
  old: plot is not in homes
  new: plot is in homes
- game: hedge-war
  file: game.rules
  kind: branches swapped
  old: then 3 else 1
  new: then 1 else 3
- game: hedge-war
  file: game.rules
  kind: no way to pass
  old: "action Pass\n  require no open_plots(me) else \"you can still plant\"\n  say\
    \ \"{me} passes\"\n\n"
  new: ''
- game: hedge-war
  file: game.rules
  kind: payment missing
  old: '  cost 1 from me.shears

    '
  new: ''
- game: hedge-war
  file: game.rules
  kind: parameter ignored
  old: (Zone where planter is player))
  new: (Zone where planter is Green))
- game: hedge-war
  file: garden.yaml
  kind: wrong legend entry
  old: '"~": [pond]'
  new: '"~": [rock]'
- game: hedge-war
  file: game.rules
  kind: stale coordinate
  old: = [a1, e5]
  new: = [a1, e4]
- game: spell-duel
  file: game.rules
  kind: wrong player
  old: attacker wins because
  new: victim wins because
- game: spell-duel
  file: game.rules
  kind: swapped arguments
  old: strike(me, me.opponent,
  new: strike(me.opponent, me,
- game: spell-duel
  file: game.rules
  kind: expiry missing
  old: grant Enraged to me until end of Turn
  new: grant Enraged to me
- game: spell-duel
  file: game.rules
  kind: expires too early
  old: until next Turn for me
  new: until end of Turn
- game: spell-duel
  file: game.rules
  kind: modifier applies to everyone
  old: add 1 to armour for owner
  new: add 1 to armour
- game: spell-duel
  file: game.rules
  kind: modifier on wrong value
  old: add 1 to might for owner
  new: add 1 to armour for owner
- game: spell-duel
  file: game.rules
  kind: played card not discarded
  old: '  put spell in ashes

    '
  new: ''
- game: spell-duel
  file: game.rules
  kind: off by one boundary
  old: count(me.hand) < 5
  new: count(me.hand) <= 5
- game: spell-duel
  file: spells.yaml
  kind: effect omitted from table
  old: 'price: 2, healing: 3,'
  new: 'price: 2,'
- game: spell-duel
  file: game.rules
  kind: wrong visibility
  old: seen by owner
  new: seen by others
- game: flood-watch
  file: game.rules
  kind: trigger never reached
  old: 'surge_night: number = 7'
  new: 'surge_night: number = 17'
- game: flood-watch
  file: game.rules
  kind: comparison reversed
  old: night >= surge_night
  new: night <= surge_night
- game: flood-watch
  file: game.rules
  kind: wrong listener timing
  old: instead of flood when any
  new: after flood when any
- game: flood-watch
  file: game.rules
  kind: cleanup missing
  old: '    remove Sandbag in place

    '
  new: ''
- game: flood-watch
  file: storms.yaml
  kind: zero copies
  old: 'district: abbey, rain: 3, copies: 2'
  new: 'district: abbey, rain: 3, copies: 0'
- game: flood-watch
  file: game.rules
  kind: lost at the start
  old: '  track water: number'
  new: '  track water: number = 4'
- game: flood-watch
  file: game.rules
  kind: ending deleted
  old: 'drowned: lose when any Zone has water > dyke because "a district is under
    water"

    '
  new: ''
- game: flood-watch
  file: game.rules
  kind: drawn to wrong pile
  old: draw from forecast into past
  new: draw from forecast
- game: flood-watch
  file: game.rules
  kind: line duplicated
  old: '  add 1 to night

    '
  new: "  add 1 to night\n  add 1 to night\n"
- game: flood-watch
  file: game.rules
  kind: constant in place of parameter
  old: add amount to place.water
  new: add 1 to place.water
- game: spice-road
  file: game.rules
  kind: won at the start
  old: 'fortune: number = 14'
  new: 'fortune: number = 4'
- game: spice-road
  file: game.rules
  kind: limit disagrees with capacity
  old: 'cart_size: number = 3'
  new: 'cart_size: number = 4'
- game: spice-road
  file: game.rules
  kind: action in wrong phase
  old: 'action Sell(crate: me.cart) during Turn'
  new: 'action Sell(crate: me.cart) during Play'
- game: spice-road
  file: game.rules
  kind: wrong attribute
  old: crate.good is me.town.wants
  new: crate.good is me.town.sells
- game: spice-road
  file: roads.yaml
  kind: missing edge
  old: '  - pass - citadel

    '
  new: ''
- game: spice-road
  file: game.rules
  kind: wrong operator
  old: add 2 * crate.price
  new: add 2 + crate.price
- game: spice-road
  file: game.rules
  kind: highest and lowest swapped
  old: rank by highest coins
  new: rank by lowest coins
- game: spice-road
  file: crates.yaml
  kind: wrong category in table
  old: '{good: silk, price: 4'
  new: '{good: salt, price: 4'
- game: spice-road
  file: game.rules
  kind: assigned to itself
  old: set me.town to destination
  new: set me.town to me.town
- game: spice-road
  file: crates.yaml
  kind: stray minus in table
  old: 'good: pepper, price: 3'
  new: 'good: pepper, price: -3'

- game: moth-bazaar
  file: data/moths.yaml
  kind: row lacks its starting place
  old: "price: 4, beauty: 3, copies: 3, at: crate}\n  White"
  new: "price: 4, beauty: 3, copies: 3}\n  White"
- game: moth-bazaar
  file: data/moths.yaml
  kind: copied row keeps the wrong category
  old: 'Rose Plume: {family: plume'
  new: 'Rose Plume: {family: tiger'
- game: moth-bazaar
  file: game.rules
  kind: cost line dropped
  old: '  cost moth.price from me.shillings

    '
  new: ''
- game: moth-bazaar
  file: game.rules
  kind: threshold above what exists
  old: count(unique(me.jar.family)) is 4
  new: count(unique(me.jar.family)) is 5
- game: moth-bazaar
  file: game.rules
  kind: literal in place of a parameter
  old: let gained = bonus + sum
  new: let gained = 5 + sum
- game: moth-bazaar
  file: game.rules
  kind: ranking by the raw tally, not the final score
  old: rank by highest final_score,
  new: rank by highest acclaim,
- game: moth-bazaar
  file: game.rules
  kind: or for and in a loop condition
  old: < stall_size and any crate
  new: < stall_size or any crate
- game: moth-bazaar
  file: game.rules
  kind: piece put in the wrong pile
  old: put moths in player.wall
  new: put moths in player.jar
- game: moth-bazaar
  file: game.rules
  kind: similar setting confused
  old: count(me.jar) < jar_size
  new: count(me.jar) < stall_size
- game: moth-bazaar
  file: game.rules
  kind: max for min
  old: min(me.shillings + 3, purse_limit)
  new: max(me.shillings + 3, purse_limit)
- game: eel-bucket
  file: game.rules
  kind: reset forgotten
  old: '  set bites to 0

    '
  new: ''
- game: eel-bucket
  file: game.rules
  kind: end of turn forgotten
  old: "now has {me.smoked}\"\n  end_turn\n"
  new: 'now has {me.smoked}"

    '
- game: eel-bucket
  file: game.rules
  kind: die face left out of a list
  old: '[eel, eel, elver, weed, pike, pike]'
  new: '[eel, eel, weed, weed, pike, pike]'
- game: eel-bucket
  file: game.rules
  kind: copied branch keeps its condition
  old: else if haul is elver
  new: else if haul is eel
- game: eel-bucket
  file: game.rules
  kind: exact match where a count can overshoot
  old: if bites >= 3
  new: if bites is 3
- game: eel-bucket
  file: game.rules
  kind: line indented one level too deep
  old: '    add 1 to night

    '
  new: '      add 1 to night

    '
- game: eel-bucket
  file: game.rules
  kind: set for add
  old: add bucket + daring to me.smoked
  new: set me.smoked to bucket + daring
- game: eel-bucket
  file: game.rules
  kind: reward goes to the wrong player
  old: to neighbour.smoked
  new: to loser.smoked
- game: eel-bucket
  file: game.rules
  kind: limit counted over the wrong phase
  old: once per Turn
  new: once per Play
- game: eel-bucket
  file: game.rules
  kind: branches swapped
  old: then 4 else 0
  new: then 0 else 4
- game: leaky-zeppelin
  file: data/ship.yaml
  kind: board flag left off
  old: '{position: [1, 1], helm: yes}'
  new: '{position: [1, 1]}'
- game: leaky-zeppelin
  file: data/ship.yaml
  kind: edge typed as one way
  old: '  - lounge - hold

    '
  new: '  - lounge -> hold

    '
- game: leaky-zeppelin
  file: data/weather.yaml
  kind: extra digit in a table
  old: 'strikes: engines, tears: 2,'
  new: 'strikes: engines, tears: 22,'
- game: leaky-zeppelin
  file: game.rules
  kind: phase never called
  old: '      Storm

    '
  new: ''
- game: leaky-zeppelin
  file: game.rules
  kind: win written for lose
  old: 'benighted: lose when'
  new: 'benighted: win when'
- game: leaky-zeppelin
  file: game.rules
  kind: comparison reversed in an ending
  old: miles >= coast
  new: miles <= coast
- game: leaky-zeppelin
  file: game.rules
  kind: reshuffle arguments swapped
  old: reshuffle(past, sky)
  new: reshuffle(sky, past)
- game: leaky-zeppelin
  file: game.rules
  kind: cost above the whole allowance
  old: cost 2 from me.effort
  new: cost 4 from me.effort
- game: leaky-zeppelin
  file: game.rules
  kind: action's effect deleted, message kept
  old: '  set me.room.leaks to 0

    '
  new: ''
- game: leaky-zeppelin
  file: game.rules
  kind: caption shows the wrong value
  old: mile {miles} of {coast}
  new: mile {hour} of {coast}
- game: pigeon-parliament
  file: data/town.yaml
  kind: wall drawn by accident cuts off a zone
  old: +         +         +         +
  new: +         +         +---------+
- game: pigeon-parliament
  file: data/town.yaml
  kind: two columns transposed
  old: 'docks: {crumbs: 2, perches: 7'
  new: 'docks: {crumbs: 7, perches: 2'
- game: pigeon-parliament
  file: game.rules
  kind: off by one at a capacity
  old: count(square.flock) < square.perches
  new: count(square.flock) <= square.perches
- game: pigeon-parliament
  file: game.rules
  kind: wrong one of two parameters
  old: '  add 1 to goal.flock[me]'
  new: '  add 1 to origin.flock[me]'
- game: pigeon-parliament
  file: game.rules
  kind: lowest for highest
  old: present with highest square
  new: present with lowest square
- game: pigeon-parliament
  file: game.rules
  kind: negation dropped
  old: require not lair.sheltered
  new: require lair.sheltered
- game: pigeon-parliament
  file: game.rules
  kind: actor in place of the loop variable
  old: add 1 to victim.loft
  new: add 1 to me.loft
- game: pigeon-parliament
  file: game.rules
  kind: counter in place of the similarly named setting
  old: repeat sittings times
  new: repeat sitting times
- game: pigeon-parliament
  file: game.rules
  kind: starting amount left off
  old: 'track whistles: number = 2'
  new: 'track whistles: number'
- game: pigeon-parliament
  file: game.rules
  kind: refusal reason pasted from another line
  old: require has_room(goal) else "every perch is taken"
  new: require has_room(goal) else "the cat is there"
- game: thistle-tax
  file: data/cards.yaml
  kind: rank disagrees with the card's name
  old: 'Heather 6: {suit: heather, rank: 6'
  new: 'Heather 6: {suit: heather, rank: 5'
- game: thistle-tax
  file: data/cards.yaml
  kind: row lost from the table
  old: '  Peat 4: {suit: peat, rank: 4, at: deck}

    '
  new: ''
- game: thistle-tax
  file: game.rules
  kind: thing compared with itself
  old: card.suit is other.suit
  new: card.suit is card.suit
- game: thistle-tax
  file: game.rules
  kind: choice is never stored
  old: '  set trumps to named

    '
  new: ''
- game: thistle-tax
  file: game.rules
  kind: deal larger than the deck allows
  old: 'hand_size: number = 7'
  new: 'hand_size: number = 9'
- game: thistle-tax
  file: game.rules
  kind: flag set the wrong way
  old: set thistles_broken to true
  new: set thistles_broken to false
- game: thistle-tax
  file: game.rules
  kind: sign of a penalty
  old: player.purse - tax_due(player)
  new: player.purse + tax_due(player)
- game: thistle-tax
  file: game.rules
  kind: statements in the wrong order
  old: "  if player.tricks_won is 0\n    add 4 to earned\n  add earned to player.score\n"
  new: "  add earned to player.score\n  if player.tricks_won is 0\n    add 4 to earned\n"
- game: thistle-tax
  file: game.rules
  kind: outer name used inside a loop
  old: '    settle(player)

    '
  new: '    settle(dealer)

    '
- game: thistle-tax
  file: game.rules
  kind: ending indented into the loop
  old: '  rank by highest score because'
  new: '    rank by highest score because'
- game: perry-abbey
  file: data/buildings.yaml
  kind: wrong ability on a row
  old: 'abilities: [Screw]'
  new: 'abilities: [Ladders]'
- game: perry-abbey
  file: data/buildings.yaml
  kind: price in the wrong resource
  old: '{timber: 4, coin: 5}'
  new: '{timber: 4, pear: 5}'
- game: perry-abbey
  file: game.rules
  kind: modifier not tied to its owner
  old: add 2 to harvest for owner
  new: add 2 to harvest
- game: perry-abbey
  file: game.rules
  kind: copied action marks the wrong space
  old: add copse to occupied
  new: add orchard to occupied
- game: perry-abbey
  file: game.rules
  kind: board never cleared between rounds
  old: '  set occupied to []

    '
  new: ''
- game: perry-abbey
  file: game.rules
  kind: cap left at the starting value
  old: me.monks < 4
  new: me.monks < 2
- game: perry-abbey
  file: game.rules
  kind: brackets lost
  old: 2 * (upkeep(player) - eaten)
  new: 2 * upkeep(player) - eaten
- game: perry-abbey
  file: game.rules
  kind: wrong resource produced
  old: add casks to me.goods[perry]
  new: add casks to me.goods[pear]
- game: perry-abbey
  file: game.rules
  kind: range starts at zero
  old: 'action Sell(casks: 1..3)'
  new: 'action Sell(casks: 0..3)'
- game: perry-abbey
  file: game.rules
  kind: seat order in place of turn order
  old: abbot in turn_order where
  new: abbot in Player where
- game: bathtub-derby
  file: data/river.yaml
  kind: minus sign lost in data
  old: 'shallows: {current: -2}'
  new: 'shallows: {current: 2}'
- game: bathtub-derby
  file: data/river.yaml
  kind: last two spaces swapped
  old: pier, bunting]
  new: bunting, pier]
- game: bathtub-derby
  file: game.rules
  kind: clock never advances
  old: '    add 1 to minute

    '
  new: ''
- game: bathtub-derby
  file: game.rules
  kind: player can target themselves
  old: 'rival: opponents(me)'
  new: 'rival: Player'
- game: bathtub-derby
  file: game.rules
  kind: ending names the starting space
  old: when spot is bunting and
  new: when spot is slipway and
- game: bathtub-derby
  file: game.rules
  kind: tie-break runs the wrong way
  old: highest progress, lowest water
  new: highest progress, highest water
- game: bathtub-derby
  file: game.rules
  kind: number changed but its message was not
  old: shift(racer, -3)
  new: shift(racer, -2)
- game: bathtub-derby
  file: game.rules
  kind: line pasted twice
  old: '  add racer.spot.splash to racer.water

    '
  new: "  add racer.spot.splash to racer.water\n  add racer.spot.splash to racer.water\n"
- game: bathtub-derby
  file: game.rules
  kind: chosen amount ignored
  old: '  travel(me, steps)

    '
  new: '  travel(me, 4)

    '
- game: bathtub-derby
  file: game.rules
  kind: testing value left in
  old: 'setting brim: number = 5'
  new: 'setting brim: number = 500'
- game: gavel-moths
  file: game.rules
  kind: reset left out
  old: '  set leader to none

    '
  new: ''
- game: gavel-moths
  file: game.rules
  kind: payment goes the wrong way
  old: subtract high_bid from buyer.coins
  new: add high_bid to buyer.coins
- game: gavel-moths
  file: game.rules
  kind: flag never set
  old: '  set me.in_debt to true

    '
  new: ''
- game: gavel-moths
  file: game.rules
  kind: threshold beyond what exists
  old: player.cabinet.family)) >= 3
  new: player.cabinet.family)) > 3
- game: gavel-moths
  file: game.rules
  kind: requirement deleted
  old: '  require amount <= me.coins else "you cannot bid more than you have"

    '
  new: ''
- game: gavel-moths
  file: game.rules
  kind: wrong setting used
  old: add set_bonus to points
  new: add starting_purse to points
- game: gavel-moths
  file: game.rules
  kind: ranking keys in the wrong order
  old: highest score, highest coins
  new: highest coins, highest score
- game: gavel-moths
  file: game.rules
  kind: call slipped out of its loop
  old: "    Auction\n    pass_first_player"
  new: "    Auction\n  pass_first_player"
- game: gavel-moths
  file: data/moths.yaml
  kind: stray digit in data
  old: 'prestige: 8, reserve: 5'
  new: 'prestige: 8, reserve: 55'
- game: gavel-moths
  file: game.rules
  kind: message names the wrong value
  old: Sold to {buyer} for
  new: Sold to {first_player} for
- game: thistle-feud
  file: game.rules
  kind: effect aimed at the wrong player
  old: strike(me.opponent, card)
  new: strike(me, card)
- game: thistle-feud
  file: game.rules
  kind: max for min
  old: min(me.health + card.healing, full_health)
  new: max(me.health + card.healing, full_health)
- game: thistle-feud
  file: game.rules
  kind: counter not advanced
  old: '    add 1 to round

    '
  new: ''
- game: thistle-feud
  file: game.rules
  kind: arguments swapped
  old: reshuffle(discards, deck)
  new: reshuffle(deck, discards)
- game: thistle-feud
  file: game.rules
  kind: secrecy left off
  old: pile hand of Card, seen by owner
  new: pile hand of Card
- game: thistle-feud
  file: game.rules
  kind: exact test where it can overshoot
  old: player.opponent.health <= 0
  new: player.opponent.health is 0
- game: thistle-feud
  file: game.rules
  kind: or for and
  old: card.venomous and wounds > 0
  new: card.venomous or wounds > 0
- game: thistle-feud
  file: data/cards.yaml
  kind: cost raised past the cap
  old: 'Uproot: {price: 4'
  new: 'Uproot: {price: 5'
- game: thistle-feud
  file: data/cards.yaml
  kind: column left out of a row
  old: 'damage: 1, venomous: yes, '
  new: 'damage: 1, '
- game: thistle-feud
  file: game.rules
  kind: played card stays in hand
  old: "  say \"{me} casts {card}\"\n  put card in discards\n"
  new: '  say "{me} casts {card}"

    '
- game: puffin-post
  file: game.rules
  kind: wrong attribute of the same type
  old: require parcel.address is me.perch
  new: require parcel.origin is me.perch
- game: puffin-post
  file: data/islands.yaml
  kind: edges left off the map
  old: "  - lighthouse - stack\n  - skerry - sands: {gusty: yes}\n  - sands - stack: {gusty: yes}\n"
  new: '  - skerry - sands: {gusty: yes}

    '
- game: puffin-post
  file: data/parcels.yaml
  kind: destination same as origin
  old: 'origin: skerry, address: abbey'
  new: 'origin: abbey, address: abbey'
- game: puffin-post
  file: game.rules
  kind: off by one in a comparison
  old: parcel.weight <= capacity
  new: parcel.weight < capacity
- game: puffin-post
  file: game.rules
  kind: player count raised without pieces
  old: for 2 to 3 players
  new: for 2 to 4 players
- game: puffin-post
  file: game.rules
  kind: limit names the wrong phase
  old: once per Turn
  new: once per Play
- game: puffin-post
  file: game.rules
  kind: copied line keeps its old filter
  old: through gusty edges
  new: through (not gusty) edges
- game: puffin-post
  file: game.rules
  kind: wrong pile summed
  old: sum(player.delivered.fee)
  new: sum(player.satchel.fee)
- game: puffin-post
  file: game.rules
  kind: target out of reach
  old: 'setting target: number = 9'
  new: 'setting target: number = 90'
- game: puffin-post
  file: game.rules
  kind: number changed in one place only
  old: set me.flaps to 3
  new: set me.flaps to 4
- game: lantern-broth
  file: game.rules
  kind: more rounds without more cards
  old: 'setting bowls: number = 3'
  new: 'setting bowls: number = 4'
- game: lantern-broth
  file: game.rules
  kind: both branches the same
  old: then player_before(cook) else
  new: then player_after(cook) else
- game: lantern-broth
  file: game.rules
  kind: set for add
  old: add points to cook.score
  new: set cook.score to points
- game: lantern-broth
  file: game.rules
  kind: call left out
  old: "  serve_dessert\n  rank"
  new: '  rank'
- game: lantern-broth
  file: game.rules
  kind: brackets dropped
  old: 5 * (count(cook.bowl where it is a Dumpling) / 2)
  new: 5 * count(cook.bowl where it is a Dumpling) / 2
- game: lantern-broth
  file: game.rules
  kind: wrong row named
  old: cook.bowl where it is an Egg
  new: cook.bowl where it is a Mochi
- game: lantern-broth
  file: game.rules
  kind: two loops merged
  old: "    taste(cook)\n  # Nobody clears until everyone has been tasted, since heat is compared.\n  for each cook in Player\n    remove cook.bowl"
  new: "    taste(cook)\n    # Nobody clears until everyone has been tasted, since heat is compared.\n    remove cook.bowl"
- game: lantern-broth
  file: data/ingredients.yaml
  kind: row has no starting place
  old: 'Noodle: {flavour: 1, copies: 10, at: pantry}'
  new: 'Noodle: {flavour: 1, copies: 10}'
- game: lantern-broth
  file: game.rules
  kind: lowest for highest
  old: with highest count(sweets)
  new: with lowest count(sweets)
- game: lantern-broth
  file: game.rules
  kind: deck not shuffled
  old: pile pantry of Ingredient, hidden, shuffled
  new: pile pantry of Ingredient, hidden
- game: mildew-crypt
  file: game.rules
  kind: action left off the menu
  old: ' or BuyPotion or BuySword'
  new: ' or BuyPotion'
- game: mildew-crypt
  file: game.rules
  kind: clock runs the wrong way
  old: subtract 1 from candle
  new: add 1 to candle
- game: mildew-crypt
  file: game.rules
  kind: bonus not applied
  old: roll_die(6) + attack_bonus
  new: roll_die(6)
- game: mildew-crypt
  file: data/monsters.yaml
  kind: number out of the die's reach
  old: 'Mould King: {armour: 5'
  new: 'Mould King: {armour: 9'
- game: mildew-crypt
  file: game.rules
  kind: win for lose
  old: lose when health <= 0
  new: win when health <= 0
- game: mildew-crypt
  file: game.rules
  kind: negation dropped
  old: require not has_sword
  new: require has_sword
- game: mildew-crypt
  file: game.rules
  kind: parameter ignored for a constant
  old: subtract amount from health
  new: subtract 1 from health
- game: mildew-crypt
  file: game.rules
  kind: reset left out
  old: '  set kills to 0

    '
  new: ''
- game: mildew-crypt
  file: game.rules
  kind: cost turned into a check
  old: '  cost 1 from potions

    '
  new: '  require potions >= 1 else "you have no potion"

    '
- game: mildew-crypt
  file: data/monsters.yaml
  kind: piece starts in the wrong pile
  old: 'copies: 1, at: throne'
  new: 'copies: 1, at: tunnels'
- game: clockwork-cider
  file: game.rules
  kind: refresh sets the wrong truth value
  old: set machine.wound_down to false
  new: set machine.wound_down to true
- game: clockwork-cider
  file: game.rules
  kind: cost line lost
  old: '  cost machine.price from me.goods

    '
  new: ''
- game: clockwork-cider
  file: game.rules
  kind: market not refilled
  old: "  put machine in me.barn\n  draw from crate into shop\n"
  new: '  put machine in me.barn

    '
- game: clockwork-cider
  file: game.rules
  kind: guard lets a full pile overflow
  old: count(me.barn) < 5
  new: count(me.barn) <= 5
- game: clockwork-cider
  file: data/machines.yaml
  kind: input and output swapped
  old: 'input: {juice: 1}, output: {cider: 1}'
  new: 'input: {cider: 1}, output: {juice: 1}'
- game: clockwork-cider
  file: game.rules
  kind: copied action keeps the wrong resource
  old: add 1 to me.goods[cog]
  new: add 1 to me.goods[apple]
- game: clockwork-cider
  file: game.rules
  kind: line indented into a loop
  old: "    pass_first_player\n    add 1 to season"
  new: "      add 1 to season\n    pass_first_player"
- game: clockwork-cider
  file: game.rules
  kind: value compared with itself
  old: season > seasons
  new: season > season
- game: clockwork-cider
  file: game.rules
  kind: line duplicated
  old: '  add 3 to me.medals

    '
  new: "  add 3 to me.medals\n  add 3 to me.medals\n"
- game: clockwork-cider
  file: game.rules
  kind: wrong player gets the turn
  old: '      Turn(player)'
  new: '      Turn(first_player)'
- game: heron-shove
  file: game.rules
  kind: direction repeated in a list
  old: '[north, east, south, west]'
  new: '[north, east, south, east]'
- game: heron-shove
  file: game.rules
  kind: point given to the wrong player
  old: add 1 to me.sunk
  new: add 1 to me.opponent.sunk
- game: heron-shove
  file: data/pond.yaml
  kind: special cell missing from the map
  old: R.L.R
  new: R...R
- game: heron-shove
  file: data/pond.yaml
  kind: legend entry copied unchanged
  old: 'w: {nest: 2}'
  new: 'w: {nest: 1}'
- game: heron-shove
  file: game.rules
  kind: part of a condition dropped
  old: no Heron in cell and not cell.rock
  new: no Heron in cell
- game: heron-shove
  file: game.rules
  kind: copied ending tests the wrong counter
  old: when vigils >= 3
  new: when sunk >= 3
- game: heron-shove
  file: game.rules
  kind: wrong local variable
  old: let behind = ahead(front, heading)
  new: let behind = ahead(heron.zone, heading)
- game: heron-shove
  file: game.rules
  kind: copied display line not updated
  old: symbol "W" when side is White
  new: symbol "W" when side is Grey
- game: heron-shove
  file: game.rules
  kind: rule changed but not its message
  old: when sunk >= 2
  new: when sunk >= 3
- game: heron-shove
  file: game.rules
  kind: wrong piece remembered
  old: set just_shoved to victim
  new: set just_shoved to heron
- game: lantern-orchard
  file: game.rules
  kind: per-turn reset left out
  old: '  set me.purse to 0

    '
  new: ''
- game: lantern-orchard
  file: game.rules
  kind: call to a phase left out
  old: '  CleanUp(me)

    '
  new: ''
- game: lantern-orchard
  file: game.rules
  kind: wrong attribute after copying a line
  old: draw_cards(me, card.draws)
  new: draw_cards(me, card.coins)
- game: lantern-orchard
  file: game.rules
  kind: or written as and
  old: card.coins > 0 or card.draws > 0
  new: card.coins > 0 and card.draws > 0
- game: lantern-orchard
  file: game.rules
  kind: scores one pile instead of all cards
  old: sum(player.owned.glow)
  new: sum(player.deck.glow)
- game: lantern-orchard
  file: game.rules
  kind: counter indented into the inner loop
  old: "      Turn(player)\n    add 1 to evening"
  new: "      Turn(player)\n      add 1 to evening"
- game: lantern-orchard
  file: data/cards.yaml
  kind: row never placed
  old: 'draws: 2, copies: 6, at: supply}'
  new: 'draws: 2, copies: 6}'
- game: lantern-orchard
  file: data/cards.yaml
  kind: too few copies for the largest table
  old: 'coins: 1, copies: 18'
  new: 'coins: 1, copies: 12'
- game: lantern-orchard
  file: data/cards.yaml
  kind: price left off a row
  old: 'Paper Lantern: {price: 4, glow'
  new: 'Paper Lantern: {glow'
- game: lantern-orchard
  file: game.rules
  kind: listener lost half its condition
  old: card is a CiderPress and owner is in me.in_play
  new: card is a CiderPress
- game: soggy-otters
  file: game.rules
  kind: secret pile left public
  old: pile hand of Card, seen by owner
  new: pile hand of Card
- game: soggy-otters
  file: game.rules
  kind: toggle only ever sets
  old: set upstream to not upstream
  new: set upstream to true
- game: soggy-otters
  file: game.rules
  kind: effect aimed at the wrong player
  old: soak(next_up(me), card.soaks)
  new: soak(me, card.soaks)
- game: soggy-otters
  file: game.rules
  kind: both branches the same
  old: if upstream then player_before(player) else
  new: if upstream then player_after(player) else
- game: soggy-otters
  file: game.rules
  kind: choice made and ignored
  old: set current to course
  new: set current to brook
- game: soggy-otters
  file: game.rules
  kind: shuffle forgotten
  old: "in deck\n  shuffle deck\n"
  new: 'in deck

    '
- game: soggy-otters
  file: game.rules
  kind: ranking the wrong way round
  old: rank by lowest held
  new: rank by highest held
- game: soggy-otters
  file: data/cards.yaml
  kind: copied row keeps the old suit
  old: 'Lake Trout: {river: lake'
  new: 'Lake Trout: {river: weir'
- game: soggy-otters
  file: game.rules
  kind: message gives away a hand
  old: say "{victim} draws {amount:card}"
  new: say "{victim} draws up to {victim.hand.size}"
- game: soggy-otters
  file: game.rules
  kind: turn never passes
  old: '    set active to next_up(active)

    '
  new: ''
- game: velvet-contraband
  file: game.rules
  kind: payment runs backwards
  old: give fine from suspect.crowns to me.crowns
  new: give fine from me.crowns to suspect.crowns
- game: velvet-contraband
  file: game.rules
  kind: flag never cleared
  old: '    set player.seized to false

    '
  new: ''
- game: velvet-contraband
  file: game.rules
  kind: value compared with itself
  old: if suspect.trunk is suspect.declared
  new: if suspect.trunk is suspect.trunk
- game: velvet-contraband
  file: game.rules
  kind: duplicated test in a chain
  old: '  if cargo is brandy

    '
  new: '  if cargo is velvet

    '
- game: velvet-contraband
  file: game.rules
  kind: action dropped from the offer
  old: officer takes Inspect or WaveThrough
  new: officer takes Inspect
- game: velvet-contraband
  file: game.rules
  kind: role never rotates
  old: '    pass_first_player

    '
  new: ''
- game: velvet-contraband
  file: game.rules
  kind: range includes the actor
  old: 'action Inspect(suspect: travellers)'
  new: 'action Inspect(suspect: Player)'
- game: velvet-contraband
  file: game.rules
  kind: secret value left public
  old: 'track trunk: Cargo, seen by owner, guessed from Cargo'
  new: 'track trunk: Cargo'
- game: velvet-contraband
  file: game.rules
  kind: extra digit in a goal
  old: 'fortune: number = 25'
  new: 'fortune: number = 250'
- game: velvet-contraband
  file: game.rules
  kind: similar member confused
  old: duty(traveller.declared)
  new: duty(traveller.trunk)
- game: turnip-bastion
  file: game.rules
  kind: defeat threshold off by one
  old: lose when turnips <= 0
  new: lose when turnips < 0
- game: turnip-bastion
  file: game.rules
  kind: cost left out
  old: '  cost plan.price from pennies

    '
  new: ''
- game: turnip-bastion
  file: game.rules
  kind: set where add was meant
  old: add amount to pest.damage
  new: set pest.damage to amount
- game: turnip-bastion
  file: game.rules
  kind: piece not removed after use
  old: "from turnips\n    remove pest\n"
  new: 'from turnips

    '
- game: turnip-bastion
  file: game.rules
  kind: negation dropped
  old: require not pest.flying else
  new: require pest.flying else
- game: turnip-bastion
  file: game.rules
  kind: and written as or in an ending
  old: no burrow and no marching
  new: no burrow or no marching
- game: turnip-bastion
  file: data/pests.yaml
  kind: copies changed without the total
  old: 'Rabbit: {toughness: 3, speed: 2, copies: 4'
  new: 'Rabbit: {toughness: 3, speed: 2, copies: 3'
- game: turnip-bastion
  file: data/towers.yaml
  kind: two columns swapped
  old: 'power: 3, reach: 0'
  new: 'power: 0, reach: 3'
- game: turnip-bastion
  file: data/lane.yaml
  kind: spaces out of order
  old: hedge, shed, patch]
  new: hedge, patch, shed]
- game: turnip-bastion
  file: game.rules
  kind: constant in place of an attribute
  old: pest.zone, pest.speed)
  new: pest.zone, 1)
- game: saffron-ticker
  file: game.rules
  kind: clamp bounds swapped
  old: max(floor_price, min(ceiling_price,
  new: max(ceiling_price, min(floor_price,
- game: saffron-ticker
  file: game.rules
  kind: minus sign lost in a rule
  old: move_price(spice, -1)
  new: move_price(spice, 1)
- game: saffron-ticker
  file: game.rules
  kind: debt added to the score
  old: player.holdings - player.loans
  new: player.holdings + player.loans
- game: saffron-ticker
  file: game.rules
  kind: two statements in the wrong order
  old: "  move_price(spice, -1)\n  add quote[spice] to me.cash\n"
  new: "  add quote[spice] to me.cash\n  move_price(spice, -1)\n"
- game: saffron-ticker
  file: game.rules
  kind: counter never raised
  old: '  add 1 to me.loans

    '
  new: ''
- game: saffron-ticker
  file: game.rules
  kind: limit tied to the wrong phase
  old: at most 2 times per Trading
  new: at most 2 times per Play
- game: saffron-ticker
  file: game.rules
  kind: payment has no destination
  old: from me.sacks to warehouse
  new: from me.sacks
- game: saffron-ticker
  file: data/rumours.yaml
  kind: minus sign lost in data
  old: 'spice: clove, swing: -3'
  new: 'spice: clove, swing: 3'
- game: saffron-ticker
  file: game.rules
  kind: deck not shuffled
  old: pile news of Rumour, hidden, shuffled
  new: pile news of Rumour, hidden
- game: saffron-ticker
  file: game.rules
  kind: wrong player inside a loop
  old: '[rumour.spice] to player.cash'
  new: '[rumour.spice] to first_player.cash'
- game: marsh-vendetta
  file: game.rules
  kind: modifier not tied to its holder
  old: add 1 to attack_dice for owner
  new: add 1 to attack_dice
- game: marsh-vendetta
  file: game.rules
  kind: modifiable value bypassed
  old: roll(attack_dice(attacker))
  new: roll(attacker.dice)
- game: marsh-vendetta
  file: game.rules
  kind: target number a die cannot show
  old: then 5 else 4
  new: then 7 else 4
- game: marsh-vendetta
  file: game.rules
  kind: wrong figure's attribute
  old: <= attacker.range else
  new: <= target.range else
- game: marsh-vendetta
  file: game.rules
  kind: limit deleted
  old: '  once per Turn per attacker

    '
  new: ''
- game: marsh-vendetta
  file: game.rules
  kind: min for max
  old: max(hits - 1, 0)
  new: min(hits - 1, 0)
- game: marsh-vendetta
  file: data/marsh.yaml
  kind: special space missing from the map
  old: '  ..S..

    '
  new: '  .....

    '
- game: marsh-vendetta
  file: data/fighters.yaml
  kind: figure starts on a forbidden cell
  old: 'range: 3, at: b1'
  new: 'range: 3, at: b2'
- game: marsh-vendetta
  file: data/fighters.yaml
  kind: figure given to the wrong side
  old: 'Toad Elder: {clan: Toad'
  new: 'Toad Elder: {clan: Heron'
- game: marsh-vendetta
  file: game.rules
  kind: listener at the wrong moment
  old: "  before wound for owner\n    set hits to max(hits - 1, 0)"
  new: "  after wound for owner\n    subtract 1 from victim.wounds"
- game: quill-meadow
  file: game.rules
  kind: term left out of the score
  old: player.path_points + player.bed_points + player.hive
  new: player.path_points + player.hive
- game: quill-meadow
  file: game.rules
  kind: copied value uses the wrong setting
  old: count(player.beds) >= bed_count
  new: count(player.beds) >= path_length
- game: quill-meadow
  file: game.rules
  kind: strict comparison loosened
  old: require total > (last
  new: require total >= (last
- game: quill-meadow
  file: game.rules
  kind: first for last
  old: last(me.path)
  new: first(me.path)
- game: quill-meadow
  file: game.rules
  kind: procedure never called
  old: "an action\n  award_ribbons\n"
  new: 'an action

    '
- game: quill-meadow
  file: game.rules
  kind: writes to the wrong list
  old: add die to me.beds
  new: add die to me.path
- game: quill-meadow
  file: game.rules
  kind: wrong number of dice
  old: roll(3)
  new: roll(2)
- game: quill-meadow
  file: game.rules
  kind: guard copied from another action
  old: require not me.beds_done else
  new: require not me.path_done else
- game: quill-meadow
  file: game.rules
  kind: tie-break repeats the first key
  old: rank by highest score, lowest blots because "a sheet
  new: rank by highest score, lowest score because "a sheet
- game: quill-meadow
  file: game.rules
  kind: quantifier swapped
  old: if no Player has ribbon
  new: if any Player has ribbon

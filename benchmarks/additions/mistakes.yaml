- game: kings-road
  file: variants/siegecraft.rules
  old: ' and raider is in play'
  new: ''
  why: An Ogre that has just broken through has no zone, yet the rule looks for towers beside it.
  entry: variants/siegecraft.rules
- game: kings-road
  file: variants/siegecraft.rules
  old: where level > 1
  new: where level < 1
  why: 'Comparison reversed: no tower is below level 1, so Ogres never batter anything.'
  entry: variants/siegecraft.rules
- game: kings-road
  file: variants/siegecraft.rules
  old: remove Upgrade.ceiling
  new: remove Upgrade.cost
  why: 'Removes the payment instead of the ceiling: upgrades are free and the new price is never used.'
  entry: variants/siegecraft.rules
- game: kings-road
  file: variants/treasury.rules
  old: min(3, gold / 4)
  new: max(3, gold / 4)
  why: Wages are paid at least three times, where the comment says up to three.
  entry: variants/treasury.rules
- game: kings-road
  file: variants/treasury.rules
  old: '    cost 4 from gold

    '
  new: '    require gold >= 4 else "repairs cost 4 gold"

    '
  why: Repair tests for the gold but never takes it.
  entry: variants/treasury.rules
- game: kings-road
  file: variants/treasury.rules
  old: replace Play.payday
  new: replace Play.muster
  why: 'Replaces the wrong step: no wave is ever sent, and wages are paid twice.'
  entry: variants/treasury.rules
- game: river-line
  file: variants/weather.rules
  old: random([fair, fair, rain, fog])
  new: random([fair, fair, rain, rain])
  why: Fog is never drawn, so the fog rule is dead.
  entry: variants/weather.rules
- game: river-line
  file: variants/weather.rules
  old: insert after Play.scoring
  new: replace Play.scoring
  why: The weather roll replaces scoring, so towns never give points.
  entry: variants/weather.rules
- game: river-line
  file: variants/weather.rules
  old: and not is_close(attacker, defender)
  new: and is_close(attacker, defender)
  why: 'Lost `not`: fog forbids close combat and allows distant fire.'
  entry: variants/weather.rules
- game: river-line
  file: variants/bloody-day.yaml
  old: defender_shaken, defender_destroyed]
  new: defender_destroyed, defender_shaken]
  why: The last two results are swapped, so the best odds only shake while worse ones destroy.
  entry: variants/bloody-day.yaml
- game: river-line
  file: variants/elan.rules
  old: '    occupy(attacker)

    '
  new: ''
  why: 'The replaced follow-up drops occupy: advancing into a town no longer captures it.'
  entry: variants/elan.rules
- game: river-line
  file: variants/elan.rules
  old: if close and position_held is free
  new: if close
  why: The replaced follow-up loses the test that the hex is empty, so attackers move onto defenders.
  entry: variants/elan.rules
- game: river-line
  file: variants/elan.rules
  old: add 1 to odds when attacker.arm is horse
  new: add 1 to odds when defender.arm is horse
  why: The charge bonus goes to whoever attacks horse, not to horse.
  entry: variants/elan.rules
- game: night-fox
  file: variants/roadblocks.rules
  old: original or any Barrier in zone
  new: any Barrier in zone
  why: 'Loses `original`: the Fox may walk onto constables.'
  entry: variants/roadblocks.rules
- game: night-fox
  file: variants/roadblocks.rules
  old: 'dashes: number = 2'
  new: 'dashes: number = 1'
  why: Restates the game's own value; the promised second dash is missing.
  entry: variants/roadblocks.rules
- game: night-fox
  file: variants/roadblocks.rules
  old: action Block by Constable during Patrol
  new: action Block by Constable during FoxTurn
  why: No constable acts in FoxTurn, so Block is never offered.
  entry: variants/roadblocks.rules
- game: night-fox
  file: variants/informers.rules
  old: cost [2 tram] from me.tickets
  new: cost [2 ferry] from me.tickets
  why: The police hold no ferry tickets, so can never bribe; the comment says tram.
  entry: variants/informers.rules
- game: night-fox
  file: variants/informers.rules
  old: if hour is first(sightings)
  new: if hour >= first(sightings)
  why: The Fox is shown every hour from the first sighting, not only once.
  entry: variants/informers.rules
- game: quiet-job
  file: variants/hot-pursuit.rules
  old: '  original

    '
  new: ''
  why: The replaced spot loses the original, so being seen no longer raises the alarm.
  entry: variants/hot-pursuit.rules
- game: quiet-job
  file: variants/hot-pursuit.rules
  old: room.has_camera and roll_die(2) is 1
  new: roll_die(2) is 1
  why: 'The replaced step loses the camera test: any room raises the alarm half the time.'
  entry: variants/hot-pursuit.rules
- game: quiet-job
  file: variants/hot-pursuit.rules
  old: for each prize in Loot in thief
  new: for each prize in Loot in thief.zone
  why: Takes back loot lying in the room, not what the thief carries.
  entry: variants/hot-pursuit.rules
- game: quiet-job
  file: variants/heavy-tools.rules
  old: set prize.cracked to prize.safe
  new: set prize.cracked to prize.worth
  why: 'Wrong attribute: the drill goes by the loot''s worth, not by its safe.'
  entry: variants/heavy-tools.rules
- game: quiet-job
  file: variants/heavy-tools.rules
  old: cost 2 from me.time
  new: cost 4 from me.time
  why: A turn has only 3 time, so the drill can never be used.
  entry: variants/heavy-tools.rules
- game: quiet-job
  file: variants/heavy-tools.rules
  old: '"opens any safe, loudly"'
  new: '"opens any lock without a sound"'
  why: Description copied from Locksmith; the ability opens safes and raises the alarm.
  entry: variants/heavy-tools.rules
- game: quiet-job
  file: variants/new-blood.yaml
  old: 'talents: [Shadow, Wireman]'
  new: 'talents: [Shadow, Unseen]'
  why: Gives Moth the smoke bomb's temporary ability for good, and nobody takes over the removed Sparks's wire cutting.
  entry: variants/new-blood.yaml
- game: pop-out
  file: pop-out.rules
  old: Zone where row is 6
  new: Zone where row is 1
  why: Row 1 is the top; pops were to come from the bottom row.
  entry: pop-out.rules
- game: pop-out
  file: pop-out.rules
  old: '    set hole.mark to none

    '
  new: ''
  why: The top hole is never emptied, so popping a full column duplicates its top disc.
  entry: pop-out.rules
- game: pop-out
  file: pop-out.rules
  old: me.opponent wins because
  new: me wins because
  why: 'Copied line: the popper wins when the opponent gets four.'
  entry: pop-out.rules
- game: pop-out
  file: pop-out.rules
  old: '        set hole to higher

    '
  new: ''
  why: The cursor never moves up, so the discs above do not fall.
  entry: pop-out.rules
- game: anti-othello
  file: anti-othello.rules
  old: 'replace most_discs: rank by lowest'
  new: 'fewest_discs: rank by lowest'
  why: Adds a new ending instead of replacing the game's, which still ranks by most discs on the same condition.
  entry: anti-othello.rules
- game: anti-othello
  file: anti-othello.rules
  old: judge by -discs
  new: judge by discs
  why: The bots aim for the most discs in a game that the fewest wins.
  entry: anti-othello.rules
- game: kalah-for-kids
  file: kalah-for-kids.yaml
  old: 'seeds_per_pit: 3'
  new: 'seeds_per_pit: 4'
  why: The note says three seeds, but the value is the game's own four.
  entry: kalah-for-kids.yaml
- game: pocket-hex
  file: pocket-hex.yaml
  old: 'hexes: 7x7'
  new: 'hexes: 7x8'
  why: The board is not seven a side, and the win test assumes equal sides.
  entry: pocket-hex.yaml
- game: hanabi-encore
  file: encore.rules
  old: '  set encore_used to true

    '
  new: ''
  why: The once-a-game flag is never set.
  entry: encore.rules
- game: hanabi-encore
  file: encore.rules
  old: put card under deck
  new: put card in deck
  why: The card goes on top of the deck, where the comment says under it.
  entry: encore.rules
- game: hanabi-encore
  file: encore.rules
  old: card is in fireworks and card.rank is 5
  new: card.rank is 5
  why: A misplayed 5 also mends a fuse.
  entry: encore.rules
- game: hanabi-encore
  file: encore.rules
  old: cost 2 from clues
  new: cost 2 from fuses
  why: Salvage burns fuses instead of spending clock tokens.
  entry: encore.rules
- game: dominion-solo
  file: game.rules
  old: if no Province.supply
  new: if no Duchy.supply
  why: The replaced ending tests the wrong pile, so buying five Provinces does not win.
  entry: game.rules
- game: dominion-solo
  file: game.rules
  old: me.turns >= turns_allowed
  new: me.turns > turns_allowed
  why: 'Off by one: the player has 19 turns, though comment and caption say 18.'
  entry: game.rules
- game: dominion-solo
  file: solo.yaml
  entry: game.rules
  old: 'victory_pile: {1: 5}'
  new: 'victory_pile: {5: 1}'
  why: Key and value are swapped, so there is no pile size for one player.
- game: catan-harvest
  file: harvest-cards.rules
  old: when card is an Amnesty
  new: when card is a Tithe
  why: 'Copied listener: Amnesty does nothing, and Tithe also moves the robber.'
  entry: harvest-cards.rules
- game: catan-harvest
  file: harvest-cards.rules
  old: steal_at_random(me, rival)
  new: steal_at_random(rival, me)
  why: 'Arguments swapped: the leaders rob the player of the Tithe.'
  entry: harvest-cards.rules
- game: catan-harvest
  file: harvest-cards.rules
  old: collect(me, [amount grain])
  new: collect(me, [amount wool])
  why: The fields pay wool, where the comment says grain.
  entry: harvest-cards.rules
- game: catan-for-two
  file: catan-for-two.rules
  old: insert after Play.round_two
  new: replace Play.round_two
  why: The third settlement replaces the second, and nobody gets starting cards.
  entry: catan-for-two.rules
- game: catan-for-two
  file: catan-for-two.rules
  old: forbid OfferTrade because
  new: forbid TradeWithBank because
  why: Forbids the wrong trade, against its own reason and the kinder bank rate.
  entry: catan-for-two.rules
- game: lunchtime-carcassonne
  file: lunchtime.rules
  old: insert after Setup.tiles
  new: insert before Setup.tiles
  why: Tiles are drawn from the stack before it is filled, so none is left out.
  entry: lunchtime.rules
- game: lunchtime-carcassonne
  file: lunchtime.rules
  old: feature.tile_count is 2
  new: feature.tile_count >= 2
  why: Every finished city is worth only 2 points, not just those of two tiles.
  entry: lunchtime.rules
- game: tigris-short
  file: short-dynasty.rules
  old: 'treasures_at_end: number = 4'
  new: 'treasures_at_end: number = 40'
  why: The tiles' number is typed for the treasures, so the game ends after one turn.
  entry: short-dynasty.rules
- game: tigris-short
  file: short-dynasty.rules
  old: add 1 to tile_points
  new: add 2 to tile_points
  why: Such a tile scores 3, where the comment says 2.
  entry: short-dynasty.rules
- game: campfire
  file: campfire.rules
  old: insert before defeat.next_room
  new: replace defeat.next_room
  why: Camp replaces entering the next room, so no further monster comes.
  entry: campfire.rules
- game: campfire
  file: campfire.rules
  old: heal(hero, rest_healing)
  new: heal(hero, overflow_damage)
  why: Heals by the wrong setting; rest_healing is never used.
  entry: campfire.rules
- game: table-rules
  file: table-rules.rules
  old: grant Aiming to me until end of Turn
  new: grant Aiming to me
  why: Aiming never expires, though it is meant for this turn.
  entry: table-rules.rules
- game: table-rules
  file: table-rules.rules
  old: add 2 to target.noise
  new: add 2 to me.zone.noise
  why: The bottle's noise lands in the thrower's zone, not the target.
  entry: table-rules.rules
- game: hounds-and-huntress
  file: hounds.yaml
  entry: hounds.rules
  old: '{zombie: Plague Hound,'
  new: '{zombie: Runner,'
  why: The Hound Pack card spawns Runners, so no hound ever appears.
- game: hounds-and-huntress
  file: hounds.rules
  old: earn(owner, count(zombies where it is a PlagueHound))
  new: earn(owner, count(zombies))
  why: The extra XP counts every zombie killed with a hound, not just hounds.
  entry: hounds.rules
- game: kings-road
  file: missions/high-pass.yaml
  old: b3, c3, c2, c1
  new: b3, c3, c1, c2
  why: Two road cells are out of order, so raiders jump and double back.
  entry: missions/high-pass.yaml
- game: kings-road
  file: missions/high-pass.yaml
  old: '{Ogre: 2, Crow: 3, Goblin: 2}'
  new: '{Ogre: 22, Crow: 3, Goblin: 2}'
  why: 'Doubled digit: the wave asks for far more Ogres than the five in the box.'
  entry: missions/high-pass.yaml
- game: kings-road
  file: missions/high-pass.yaml
  old: 'starting_gold: 11'
  new: 'starting_gold: 1'
  why: 'Lost digit: no tower can be afforded before the first wave.'
  entry: missions/high-pass.yaml
- game: kings-road
  file: missions/warlord.yaml
  old: '[Warlord, 2 Goblins]'
  new: '[Ogre, 2 Goblins]'
  why: The Warlord is in no wave, so he never comes.
  entry: missions/warlord.yaml
- game: kings-road
  file: missions/warlord.yaml
  old: "  - an Ogre and 2 Goblins\n  - [Warlord, 2 Goblins]"
  new: "  - [Warlord, 2 Goblins]\n  - an Ogre and 2 Goblins"
  why: The description says that the Warlord comes last, but he comes third.
  entry: missions/warlord.yaml
- game: kings-road
  file: missions/warlord.rules
  entry: missions/warlord.yaml
  old: before break_through when raider is Warlord
  new: before break_through when Warlord is in play
  why: Any raider that gets through while the Warlord lives loses the game in his name.
- game: kings-road
  file: missions/warlord.rules
  entry: missions/warlord.yaml
  old: before break_through
  new: before defeat
  why: Killing the Warlord loses the game, and letting him through does not.
- game: kings-road
  file: missions/ford.yaml
  old: '  - [Ogre, 2 Crows]

    '
  new: ''
  why: Three waves are left, where the description says four.
  entry: missions/ford.yaml
- game: river-line
  file: missions/rearguard.yaml
  old: 'Relief: {arm: horse, side: South'
  new: 'Relief: {arm: horse, side: North'
  why: South's relieving horse is given to North.
  entry: missions/rearguard.yaml
- game: river-line
  file: missions/rearguard.yaml
  old: 'd3: {ground: town, worth: 1}'
  new: 'd3: {ground: town}'
  why: The town that South must hold is worth nothing.
  entry: missions/rearguard.yaml
- game: river-line
  file: missions/rearguard.yaml
  old: 'Fort Guns: {arm: guns, side: South, start: e4}'
  new: 'Fort Guns: {arm: guns, side: South, start: d3}'
  why: 'Copied start: the guns share the Garrison''s hex and cannot come on while it holds the town.'
  entry: missions/rearguard.yaml
- game: river-line
  file: missions/bridge-at-orm.yaml
  old: '"=": {ground: bridge, worth: 1}'
  new: '"=": {ground: river, worth: 1}'
  why: 'The bridges are river: nobody can cross, or earn their worth.'
  entry: missions/bridge-at-orm.yaml
- game: river-line
  file: missions/bridge-at-orm.yaml
  old: 'South Battery: {arm: guns, side: South'
  new: 'South Battery: {arm: guns, side: North'
  why: 'Copied row: South Battery fights for North.'
  entry: missions/bridge-at-orm.yaml
- game: night-fox
  file: missions/new-town.yaml
  old: 'sightings: [3, 6, 9, 12]'
  new: 'sightings: [3, 6, 6, 12]'
  why: An hour is listed twice, and the sighting at 9 is lost.
  entry: missions/new-town.yaml
- game: night-fox
  file: missions/new-town.yaml
  old: 'a1 - e4: {line: ferry}'
  new: 'a1 - e4: {line: tram}'
  why: The map has no ferry, so the Fox's two ferry tickets are useless.
  entry: missions/new-town.yaml
- game: night-fox
  file: missions/new-town.yaml
  old: 'Constable Dunn: {at: d3}'
  new: 'Constable Dunn: {at: b3}'
  why: Two constables start on one corner, which the game never allows.
  entry: missions/new-town.yaml
- game: night-fox
  file: missions/old-town.yaml
  old: '    - kiln - library

    '
  new: '    - kiln - junction

    '
  why: Repeats an edge backwards and loses the street from kiln to library.
  entry: missions/old-town.yaml
- game: night-fox
  file: missions/old-town.yaml
  old: '    - docks - inn: {line: ferry}'
  new: '    - docks - inn'
  why: The one ferry of the description is a cab route across the whole map.
  entry: missions/old-town.yaml
- game: quiet-job
  file: missions/museum.yaml
  old: steal loot worth 8
  new: steal loot worth 18
  why: All the loot is worth only 15.
  entry: missions/museum.yaml
- game: quiet-job
  file: missions/museum.yaml
  old: '[lodge, stairs, atrium, stairs]'
  new: '[lodge, stairs, atrium]'
  why: The beat loses its way back, so the Porter jumps from atrium to lodge.
  entry: missions/museum.yaml
- game: quiet-job
  file: missions/museum.yaml
  old: switch on a camera in foyer
  new: switch on a camera in gallery
  why: The gallery's camera is on from the start.
  entry: missions/museum.yaml
- game: quiet-job
  file: missions/museum.yaml
  old: raise the alarm by 2
  new: raise the alarm by 12
  why: Entering the lodge passes the alarm limit of 9 at once.
  entry: missions/museum.yaml
- game: quiet-job
  file: missions/jeweller.yaml
  old: 'Cash Box: {worth: 2, at: office}'
  new: 'Cash Box: {worth: 2}'
  why: The Cash Box that a goal needs is nowhere on the map.
  entry: missions/jeweller.yaml
- game: quiet-job
  file: missions/jeweller.yaml
  old: '{worth: 5, safe: 3, at: strong}'
  new: '{worth: 5, at: strong}'
  why: The description's one safe is missing.
  entry: missions/jeweller.yaml
- game: quiet-job
  file: missions/jeweller.yaml
  old: 'van: kerb'
  new: 'van: strong'
  why: The gang starts and ends inside the locked strongroom, and the kerb has no use.
  entry: missions/jeweller.yaml
- game: schools-out
  file: schools-out.yaml
  old: '  - Odin waits in school shed'
  new: '  - Lili waits in school shed'
  why: 'Copied line: Lili waits twice, and the second child is missing.'
  entry: schools-out.yaml
- game: schools-out
  file: schools-out.yaml
  old: then escape with 2 companions
  new: then escape with 1 companion
  why: One child may be left behind, against the description.
  entry: schools-out.yaml
- game: schools-out
  file: schools-out.yaml
  old: 'exit: bus'
  new: 'exit: park lawn'
  why: The exit is the start, not the school bus of the description.
  entry: schools-out.yaml
- game: burn-ward
  file: burn-ward.yaml
  old: '{colour: green, at: linen,'
  new: '{colour: blue, at: linen,'
  why: No green objective is left, so the ward's door never opens.
  entry: burn-ward.yaml
- game: burn-ward
  file: burn-ward.yaml
  old: 'variants: [dark-zones]

    '
  new: ''
  why: The rooms marked dark need the variant that has been dropped.
  entry: burn-ward.yaml
- game: burn-ward
  file: burn-ward.yaml
  old: '  ward: Patient 0'
  new: '  hall: Patient 0'
  why: Patient 0 starts outside his locked isolation ward.
  entry: burn-ward.yaml
- game: burn-ward
  file: burn-ward.rules
  entry: burn-ward.yaml
  old: forbid Ranged when me.zone is boiler
  new: forbid Ranged when me.zone is not boiler
  why: Shooting is forbidden everywhere except in the gas-filled room.
- game: burn-ward
  file: burn-ward.rules
  entry: burn-ward.yaml
  old: ' and me.wounds > 0'
  new: ''
  why: Unhurt searchers are healed to negative wounds.
- game: supermarket-sweep
  file: supermarket-sweep.yaml
  old: '- gather 4 food cards'
  new: '- gather 3 food cards'
  why: The description says 4 food cards.
  entry: supermarket-sweep.yaml
- game: supermarket-sweep
  file: supermarket-sweep.yaml
  old: when round 8 begins
  new: when round 18 begins
  why: The announcement comes after the last round.
  entry: supermarket-sweep.yaml
- game: supermarket-sweep
  file: supermarket-sweep.yaml
  old: "  Canned Food: 4\n  Bag of Rice: 4\n  Sniper Rifle: remove"
  new: "  Canned Food: remove\n  Bag of Rice: 4\n  Sniper Rifle: 4"
  why: 'Values swapped: a food hunt removes the Canned Food and stocks four Sniper Rifles.'
  entry: supermarket-sweep.yaml
- game: bridge-too-far
  file: bridge.yaml
  old: 'deliver_to: span'
  new: 'deliver_to: office'
  why: The charges are to be delivered where they already lie, not to the middle span.
  entry: bridge.yaml
- game: bridge-too-far
  file: bridge.yaml
  old: 'rules: bridge.rules

    '
  new: ''
  why: The crosswind's file is no longer named, so is never read.
  entry: bridge.yaml
- game: bridge-too-far
  file: bridge.rules
  entry: bridge.yaml
  old: subtract 1 from roll_bonus
  new: add 1 to roll_bonus
  why: The gale makes shots easier, not harder.
- game: lone-wolf
  file: lone-wolf.yaml
  old: '  Wanda: {health: 4}'
  new: '  Amy: {health: 4}'
  why: The extra health goes to a survivor who is not in the team.
  entry: lone-wolf.yaml
- game: lone-wolf
  file: lone-wolf.yaml
  old: 'last_round: 12'
  new: 'last_round: 21'
  why: 'Digits swapped: the description says to be home by round 12.'
  entry: lone-wolf.yaml
- game: witching-hour
  file: witching-hour.yaml
  old: '{number: 2, at: marsh, colour: purple}'
  new: '{number: 2, at: marsh, colour: green}'
  why: No objective is green, so the Marsh never wakes.
  entry: witching-hour.yaml
- game: witching-hour
  file: witching-hour.yaml
  old: 'lose_when: [Baldric dies]'
  new: 'lose_when: [Baldric enters circle]'
  why: Bringing Baldric to the circle, where he is to read, loses the mission.
  entry: witching-hour.yaml
- game: witching-hour
  file: witching-hour.rules
  entry: witching-hour.yaml
  old: add 1 to leaving_cost when me.zone is marsh
  new: add 1 to leaving_cost when me.zone is moor
  why: The bog slows the moor, while comment and caption say the marsh.
- game: tourney
  file: tourney.yaml
  old: '    - d3 - d2: remove

    '
  new: "    - d3 - d2: remove\n    - d3 - c3: remove\n"
  why: The blue pavilion is walled in, with the Lady's Favour inside.
  entry: tourney.yaml

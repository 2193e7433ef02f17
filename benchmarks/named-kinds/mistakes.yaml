- game: duel
  file: game.rules
  kind: a value that may be none
  old: "  if seen is not none\n    say"
  new: '  say'
- game: siege
  file: game.rules
  kind: a value that may be none
  old: if newcomer is not none
  new: if newcomer is none
- game: race
  file: game.rules
  kind: a value that may be none
  old: Stage[min(8, driver.progress / 6 + 1)] otherwise first(Stage)
  new: Stage[driver.progress / 6]
- game: duel
  file: game.rules
  kind: a value that may be none
  old: me chooses a memory from discards
  new: "me may choose a memory from discards\n  say \"{me} recalls a spell that costs\
    \ {memory.price}\""
- game: bazaar
  file: game.rules
  kind: a value that may be none
  old: '  draw 1 from contracts into offers'
  new: "  let fresh = draw from contracts into offers\n  say \"a new contract pays\
    \ {fresh.reward}\""
- game: duel
  file: game.rules
  kind: an empty range or choice
  old: random(2..4)
  new: random(4..2)
- game: race
  file: game.rules
  kind: an empty range or choice
  old: 'gear: 1..3'
  new: 'gear: 3..1'
- game: duel
  file: game.rules
  kind: an empty range or choice
  old: require any discards else
  new: require no discards else
- game: race
  file: game.rules
  kind: an empty range or choice
  old: '  require any cars_ahead(me) else "nobody is ahead"

    '
  new: ''
- game: siege
  file: game.rules
  kind: an empty range or choice
  old: wave in 1..2
  new: wave in 1..0
- game: bazaar
  file: game.rules
  kind: an empty range or choice
  old: 'seller: opponents(me)'
  new: 'seller: opponents(me) where it is me'
- game: duel
  file: game.rules
  kind: a thing compared with itself
  old: me.life < opponent(me).life
  new: me.life < me.life
- game: race
  file: game.rules
  kind: a thing compared with itself
  old: rival.progress > driver.progress
  new: rival.progress > rival.progress
- game: siege
  file: game.rules
  kind: a thing compared with itself
  old: source is not destination
  new: source is not source
- game: siege
  file: game.rules
  kind: a thing compared with itself
  old: victim.wounds >= victim.toughness
  new: victim.wounds >= victim.wounds
- game: bazaar
  file: game.rules
  kind: a thing compared with itself
  old: require me.coins >= bill
  new: require price[good] >= bill
- game: duel
  file: game.rules
  kind: duplicate branches
  old: return spell.power + 1
  new: return spell.power + 2
- game: race
  file: game.rules
  kind: duplicate branches
  old: add 6 to me.fuel
  new: add 3 to me.fuel
- game: siege
  file: game.rules
  kind: duplicate branches
  old: subtract 2 * breaches_tonight
  new: subtract breaches_tonight
- game: bazaar
  file: game.rules
  kind: duplicate branches
  old: move_price(ware, 1)
  new: move_price(ware, -1)
- game: race
  file: game.rules
  kind: duplicate branches
  old: '    return 1

    '
  new: '    return 0

    '
- game: duel
  file: game.rules
  kind: duplicate conditions
  old: else if caster.life <= 10
  new: else if caster.life <= 5
- game: race
  file: game.rules
  kind: duplicate conditions
  old: ground is gravel
  new: ground is mud
- game: bazaar
  file: game.rules
  kind: duplicate conditions
  old: price[ware] < ware.base
  new: ware.base < price[ware]
- game: siege
  file: game.rules
  kind: duplicate conditions
  old: no horde and no attackers
  new: no horde and no horde
- game: duel
  file: game.rules
  kind: duplicate conditions
  old: require me.mana >= 2 else
  new: require not me.warded else
- game: duel
  file: game.rules
  kind: a flag or counter never reset
  old: '    set me.casts_this_turn to 0

    '
  new: ''
- game: race
  file: game.rules
  kind: a flag or counter never reset
  old: set me.boosted to false
  new: set me.boosted to true
- game: siege
  file: game.rules
  kind: a flag or counter never reset
  old: '  set horn_blown to false

    '
  new: ''
- game: siege
  file: game.rules
  kind: a flag or counter never reset
  old: '  set breaches_tonight to 0

    '
  new: ''
- game: bazaar
  file: game.rules
  kind: a flag or counter never reset
  old: "    Evening\n\nphase Turn(me: Player)\n  set me.deals_today to 0\n"
  new: "    Evening\n\nphase Turn(me: Player)\n  set me.favours to 0\n"
- game: race
  file: game.rules
  kind: a flag or counter never reset
  old: "    set driver.fuel to 8\n\nphase Play\n  repeat\n    add 1 to round\n   \
    \ for each driver in turn_order\n      Turn(driver)\n    applause:\n      for\
    \ each star in Player with highest progress\n        add stage_of(star).prize\
    \ to star.fans\n\nphase Turn(me: Player)\n  set me.moved_this_turn to 0\n"
  new: "    set driver.moved_this_turn to 0\n    set driver.fuel to 8\n\nphase Play\n\
    \  repeat\n    add 1 to round\n    for each driver in turn_order\n      Turn(driver)\n\
    \    applause:\n      for each star in Player with highest progress\n        add\
    \ stage_of(star).prize to star.fans\n\nphase Turn(me: Player)\n"
- game: duel
  file: game.rules
  kind: a change overwritten before it is read
  old: '    add 3 to me.mana

    '
  new: "    add 3 to me.mana\n    set me.mana to 3\n"
- game: siege
  file: game.rules
  kind: a change overwritten before it is read
  old: '  panic:

    '
  new: "  set breaches_tonight to 0\n  panic:\n"
- game: race
  file: game.rules
  kind: a change overwritten before it is read
  old: '  advance(me, pace)'
  new: "  set pace to gear\n  advance(me, pace)"
- game: bazaar
  file: game.rules
  kind: a change overwritten before it is read
  old: '  add contract.renown to me.fame'
  new: '  set me.coins to contract.renown'
- game: duel
  file: game.rules
  kind: a change overwritten before it is read
  old: '  subtract dealt from'
  new: "  set dealt to amount\n  subtract dealt from"
- game: siege
  file: game.rules
  kind: a change overwritten before it is read
  old: '  set me.stamina to 3

    '
  new: "  if horn_blown\n    add 1 to me.stamina\n  set me.stamina to 3\n"
- game: race
  file: game.rules
  kind: a loop that ignores its variable
  old: set driver.fuel to 8
  new: set first_player.fuel to 8
- game: duel
  file: game.rules
  kind: a loop that ignores its variable
  old: '      Turn(player)'
  new: '      Turn(first_player)'
- game: bazaar
  file: game.rules
  kind: a loop that ignores its variable
  old: add 1 to pauper.favours
  new: add 1 to first_player.favours
- game: siege
  file: game.rules
  kind: a loop that ignores its variable
  old: hurt(foe, 1)
  new: hurt(first(Raider in gate), 1)
- game: bazaar
  file: game.rules
  kind: a loop that ignores its variable
  old: me.goods[item]
  new: me.goods[salt]
- game: siege
  file: game.rules
  kind: arguments swapped
  old: '  move_stones(source, destination)'
  new: '  move_stones(destination, source)'
- game: duel
  file: game.rules
  kind: arguments swapped
  old: strike(me, opponent(me), damage
  new: strike(opponent(me), me, damage
- game: race
  file: game.rules
  kind: arguments swapped
  old: gap(me, leader)
  new: gap(leader, me)
- game: bazaar
  file: game.rules
  kind: arguments swapped
  old: pay(me, seller, 6)
  new: pay(seller, me, 6)
- game: bazaar
  file: game.rules
  kind: arguments swapped
  old: change, 1, good.ceiling)
  new: change, good.ceiling, 1)
- game: race
  file: game.rules
  kind: an ending hidden by an earlier one
  old: 'a player wins when progress >= finish and heat is 0 because "{player} finishes
    in style"

    a player wins when progress >= finish because "{player} limps over the line"

    '
  new: 'a player wins when progress >= finish because "{player} limps over the line"

    a player wins when progress >= finish and heat is 0 because "{player} finishes
    in style"

    '
- game: siege
  file: game.rules
  kind: an ending hidden by an earlier one
  old: win when night > 10
  new: win when morale <= 0
- game: duel
  file: game.rules
  kind: an ending hidden by an earlier one
  old: rank by highest life when
  new: 'tie when round > 12 because "both mages tire"

    rank by highest life when'
- game: bazaar
  file: game.rules
  kind: an ending hidden by an earlier one
  old: rank by highest worth when
  new: 'a player wins when fame >= 10 because "{player} is a legend"

    rank by highest worth when'
- game: siege
  file: game.rules
  kind: an ending hidden by an earlier one
  old: lose when morale <= 0
  new: lose when morale <= 0 or no horde
- game: duel
  file: game.rules
  kind: a cost that can overdraw
  old: require me.mana >= 2
  new: require me.mana >= 1
- game: duel
  file: game.rules
  kind: a cost that can overdraw
  old: require me.fury >= 3
  new: require opponent(me).fury >= 3
- game: race
  file: game.rules
  kind: a cost that can overdraw
  old: cost gear from me.fuel
  new: subtract gear from me.fuel
- game: siege
  file: game.rules
  kind: a cost that can overdraw
  old: subtract 2 from timber
  new: subtract 3 from timber
- game: bazaar
  file: game.rules
  kind: a cost that can overdraw
  old: '  require me.coins >= bill else "you cannot afford it"

    '
  new: ''
- game: siege
  file: game.rules
  kind: a cost that can overdraw
  old: require source.wall > 0
  new: require destination.wall > 0
- game: duel
  file: game.rules
  kind: a resource that only rises
  old: '  subtract 3 from me.fury

    '
  new: ''
- game: siege
  file: game.rules
  kind: a resource that only rises
  old: subtract 2 from timber
  new: add 2 to timber
- game: bazaar
  file: game.rules
  kind: a resource that only rises
  old: cost 1 from me.favours
  new: require me.favours >= 1 else "it takes a favour"
- game: siege
  file: game.rules
  kind: a resource that only rises
  old: cost 1 from me.arrows
  new: cost 1 from me.stamina
- game: race
  file: game.rules
  kind: a resource that only rises
  old: '  set me.heat to max(0, me.heat - 2)

    '
  new: ''
- game: duel
  file: data/spells.yaml
  kind: a repeated entry in a list of data
  old: '[fire, frost]'
  new: '[fire, fire]'
- game: race
  file: data/course.yaml
  kind: a repeated entry in a list of data
  old: 18, 24, 30
  new: 18, 18, 30
- game: siege
  file: data/numbers.yaml
  kind: a repeated entry in a list of data
  old: market gate, postern
  new: hill gate, postern
- game: bazaar
  file: data/contracts.yaml
  kind: a repeated entry in a list of data
  old: '[pepper, silk, saffron]'
  new: '[saffron, silk, saffron]'
- game: siege
  file: data/raiders.csv
  kind: a repeated entry in a list of data
  old: 2,Frenzied,2
  new: 2,"Frenzied, Frenzied",2
- game: duel
  file: data/spells.yaml
  kind: a value far outside its column
  old: 'price: 4, power: 5'
  new: 'price: 4, power: 55'
- game: race
  file: data/stages.yaml
  kind: a value far outside its column
  old: 'speed_limit: 6,'
  new: 'speed_limit: 600,'
- game: siege
  file: data/raiders.csv
  kind: a value far outside its column
  old: Orc,2,3,1
  new: Orc,2,31,1
- game: bazaar
  file: data/contracts.yaml
  kind: a value far outside its column
  old: 'reward: 11,'
  new: 'reward: 1100,'
- game: bazaar
  file: data/goods.yaml
  kind: a value far outside its column
  old: 'tea: {base: 4'
  new: 'tea: {base: 40'
- game: duel
  file: data/spells.yaml
  kind: a value far outside its column
  old: 'Icicle: {price: 2'
  new: 'Icicle: {price: -20'
- game: siege
  file: data/raiders.csv
  kind: a row that is really a heading or a slipped key
  old: Ogre,4
  new: 'BOSSES,0,0,0,,,

    Ogre,4'
- game: bazaar
  file: data/goods.yaml
  kind: a row that is really a heading or a slipped key
  old: '  silk:'
  new: "  base: {base: 5, ceiling: 9}\n  silk:"
- game: duel
  file: data/spells.yaml
  kind: a row that is really a heading or a slipped key
  old: '  Meteor:'
  new: "  Rare spells: {price: 0, power: 0, schools: []}\n  Meteor:"
- game: bazaar
  file: data/contracts.yaml
  kind: a row that is really a heading or a slipped key
  old: '  Sultan:'
  new: "  copies: {wants: [], reward: 0, renown: 0}\n  Sultan:"
- game: race
  file: data/stages.yaml
  kind: a row that is really a heading or a slipped key
  old: '  Harbour:'
  new: "  Name: {ground: tarmac, speed_limit: 0, prize: 0}\n  Harbour:"

source: unconfirmed
note: The rulebook gives the names and the copies, but few of the figures that are printed on the cards.
rows:
  Copper: {copies: 60, cost: 0, types: [treasure], coins: 1, basic: yes}
  Silver: {copies: 40, cost: 3, types: [treasure], coins: 2, basic: yes}
  Gold: {copies: 30, cost: 6, types: [treasure], coins: 3, basic: yes}
  Estate: {copies: 24, cost: 2, types: [victory], points: 1, basic: yes}
  Duchy: {copies: 12, cost: 5, types: [victory], points: 3, basic: yes}
  Province: {copies: 12, cost: 8, types: [victory], points: 6, basic: yes}
  Curse: {copies: 30, cost: 0, types: [curse], points: -1, basic: yes}

  Cellar: {copies: 10, cost: 2, types: [action], actions: 1, abilities: [Sift]}
  Chapel: {copies: 10, cost: 2, types: [action], abilities: [Purge]}
  Moat: {copies: 10, cost: 2, types: [action, reaction], cards: 2, abilities: [Shelter]}
  Chancellor: {copies: 10, cost: 3, types: [action], coins: 2, abilities: [StartAfresh]}
  Village: {copies: 10, cost: 3, types: [action], cards: 1, actions: 2}
  Woodcutter: {copies: 10, cost: 3, types: [action], buys: 1, coins: 2}
  Workshop: {copies: 10, cost: 3, types: [action], abilities: [Craft]}
  Bureaucrat: {copies: 10, cost: 4, types: [action, attack], abilities: [Delay]}
  Feast: {copies: 10, cost: 4, types: [action], abilities: [Splurge]}
  Gardens: {copies: 12, cost: 4, types: [victory], abilities: [Flourish], plural: Gardens}
  Militia: {copies: 10, cost: 4, types: [action, attack], coins: 2, abilities: [Raid]}
  Moneylender: {copies: 10, cost: 4, types: [action], abilities: [Lend]}
  Remodel: {copies: 10, cost: 4, types: [action], abilities: [Rebuild]}
  Smithy: {copies: 10, cost: 4, types: [action], cards: 3}
  Spy: {copies: 10, cost: 4, types: [action, attack], cards: 1, actions: 1, abilities: [Snoop]}
  Thief: {copies: 10, cost: 4, types: [action, attack], abilities: [Steal], plural: Thieves}
  Throne Room: {copies: 10, cost: 4, types: [action], abilities: [Command]}
  Council Room: {copies: 10, cost: 5, types: [action], cards: 4, buys: 1, abilities: [Convene]}
  Festival: {copies: 10, cost: 5, types: [action], actions: 2, buys: 1, coins: 2}
  Laboratory: {copies: 10, cost: 5, types: [action], cards: 2, actions: 1}
  Library: {copies: 10, cost: 5, types: [action], abilities: [Study]}
  Market: {copies: 10, cost: 5, types: [action], cards: 1, actions: 1, buys: 1, coins: 1}
  Mine: {copies: 10, cost: 5, types: [action], abilities: [Refine]}
  Witch: {copies: 10, cost: 5, types: [action, attack], cards: 2, abilities: [Bewitch]}
  Adventurer: {copies: 10, cost: 6, types: [action], abilities: [Explore]}

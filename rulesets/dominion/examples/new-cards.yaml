game: dominion
source: original
rules: new-cards.rules
Card:
  Fair: {copies: 10, cost: 5, types: [action], cards: 2, buys: 1, coins: 1}
  Forger: {copies: 10, cost: 4, types: [action, attack], coins: 2, abilities: [Counterfeit]}
Kingdom:
  Market Day: {piles: [Fair, Forger, Moat]}
kingdom: Market Day

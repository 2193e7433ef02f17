source: original
note: >
  Stand-ins. The 17 kinds of twist are those that fan versions report. The names, hand sizes, amounts,
  numbers and the mix are made up. To play with the printed cards, type them in here.
rows:
  Pass the Salt: {cards: 5, twists: [PassCards], amount: 1, side: left}
  Pass the Pepper: {cards: 4, twists: [PassCards], amount: 1, side: right}
  Sharing Plates: {cards: 6, twists: [PassCards], amount: 2, side: left}
  Leftovers: {cards: 7, twists: [PassCards], amount: 3, side: right}
  Musical Chairs: {cards: 3, twists: [PassHands], side: left}
  Wrong Order: {cards: 4, twists: [PassHands], side: right}
  No Fasting: {cards: 4, twists: [BannedBid], numbers: [0]}
  Clean Your Plate: {cards: 6, twists: [BannedBid], numbers: [0]}
  Never Just One: {cards: 5, twists: [BannedBid], numbers: [1]}
  Side Dish: {cards: 2, twists: [ExtraCard]}
  Second Helping: {cards: 4, twists: [ExtraCard]}
  Open Kitchen: {cards: 3, twists: [OpenHands]}
  Buffet: {cards: 5, twists: [OpenHands]}
  Sweaty Brow: {cards: 1, twists: [Forehead], copies: 2}
  Hot Head: {cards: 2, twists: [Forehead]}
  Dig In: {cards: 4, twists: [AllAtOnce]}
  Food Fight: {cards: 6, twists: [AllAtOnce]}
  Glass of Milk: {cards: 4, twists: [Relief]}
  Ice Cream: {cards: 6, twists: [Relief]}
  Upside Down Cake: {cards: 3, twists: [Reversed]}
  Dessert First: {cards: 5, twists: [Reversed]}
  Mild Wins: {cards: 7, twists: [Reversed]}
  Quick Bite: {cards: 4, twists: [Glimpse], amount: 1}
  Fast Food: {cards: 5, twists: [Glimpse], amount: 2}
  First and Last Bite: {cards: 4, twists: [HotEnds]}
  Afterburn: {cards: 6, twists: [HotEnds]}
  Something Else: {cards: 3, twists: [NoEcho]}
  Picky Eaters: {cards: 5, twists: [NoEcho]}
  Blind Tasting: {cards: 4, twists: [FromMemory], amount: 2}
  Try Mine: {cards: 5, twists: [Barter]}
  Sweet or Scorching: {cards: 5, twists: [Extremes]}
  No Middle Ground: {cards: 6, twists: [Extremes]}
  Hidden Seeds: {cards: 4, twists: [HotNumbers], numbers: [11, 22, 33, 44, 55]}
  Ghost Peppers: {cards: 5, twists: [HotNumbers], numbers: [3, 6, 9, 12, 15, 18]}
  Split the Bill: {cards: 4, twists: [SharedFate]}

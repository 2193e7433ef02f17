source: published
note: A kingdom with fewer than ten piles is filled up at random.
rows:
  First Game:
    piles: [Cellar, Market, Militia, Mine, Moat, Remodel, Smithy, Village, Woodcutter, Workshop]
  Big Money:
    piles: [Adventurer, Bureaucrat, Chancellor, Chapel, Feast, Laboratory, Market, Mine, Moneylender, Throne Room]
  Interaction:
    piles: [Bureaucrat, Chancellor, Council Room, Festival, Library, Militia, Moat, Spy, Thief, Village]
  Size Distortion:
    piles: [Cellar, Chapel, Feast, Gardens, Laboratory, Thief, Village, Witch, Woodcutter, Workshop]
  Village Square:
    piles: [Bureaucrat, Cellar, Festival, Library, Market, Remodel, Smithy, Throne Room, Village, Woodcutter]
  Random:
    piles: []

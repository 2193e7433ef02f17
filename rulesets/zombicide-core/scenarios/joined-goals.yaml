# Laid over yard.yaml: goals that are joined by all, any and then.
source: original

team: [Ada, Bo]

goals:
  - take the Lever
  - any:
      - kill 2 Walkers
      - then: [visit shed, visit n1]
  - then hold out
  - then all: [kill 1 Ogre, escape with 1 survivor]
rounds_to_hold: 1

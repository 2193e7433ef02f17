# Laid over yard.yaml: one of each goal that can be written in words.
source: original

team: [Ada, Bo]
objectives:
  Parcel: {copies: 2, at: s3, colour: yellow}

goals:
  - take 2 of the 5 objectives
  - take the blue and green objectives
  - take every objective in s1 or the building of porch
  - take the Lever or a yellow objective
  - gather 3 food cards
  - gather 2 Clubs and a Sling
  - gather a melee weapon each
  - gather as many Knives or Mauls as survivors
  - gather 2 cards
  - deliver every Parcel to the exit with no zombies
  - deliver a Snack to the start
  - reach the orange level
  - reach yellow with everyone
  - kill 2 Ogres
  - kill every zombie
  - empty the supply of Ogres
  - clear the building of hall
  - visit n1 and n2
  - hold out for 2 rounds
  - hold s3 for 2 rounds
  - regroup in s4
  - escort Bo to any room
  - open the blue door
  - open every building
  - move every spawn point to n1
  - shut every spawn point
  - burn every spawn zone except n1, n2 and s4
  - escape with everyone
  - escape with 1 survivor
  - escape with Bo
  - clear every street outside n3
  - visit n1 or n2
  - kill the Ogre
  - kill 1 Ogre and 2 Walkers
  - open a door
  - any: [visit den, visit shed]

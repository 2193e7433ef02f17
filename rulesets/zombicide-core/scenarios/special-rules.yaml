# Laid over yard.yaml: one of each trigger, effect and standing rule.
source: original

board:
  legend:
    G: {name: gate, door: yes, locked: yes}
    S: {name: shed_door, door: yes, colours: [blue, green], from_level: red}

team: [Ada, Bo, Cy]
spawn_points:
  Dozer: {number: 6, at: s3, asleep: yes}
objectives:
  Parcel: {at: s3, colour: yellow}
goals: [deliver the Parcel to s3, escape]

special_rules:
  - when the Lever is taken: [spawn 2 Walkers there, wound them]
  - the first time a survivor enters n2: make 2 noise there
  - when a zombie enters n1: spawn a Walker there
  - in s4 a survivor may ring the bell: make noise there
  - in s4 a survivor may once pray: heal them
  - Cy starts in s4
  - when a survivor enters n3: say Crunch, and make noise there

triggers:
  - round 2 begins
  - round 2 ends
  - each round ends from round 3
  - the yellow level is reached
  - a survivor reaches yellow
  - the Parcel is delivered
  - a door opens
  - a door of hall opens
  - Bo enters n1
  - a survivor searches porch
  - s3 burns
  - an Ogre is killed
  - a survivor is wounded
  - Cy dies
  - a zombie acts in s3
  - both blue and green objectives are taken
  - every Ogre is killed
  - at the end of round 7

effects:
  - spawn a zombie card in s3
  - spawn as if shed had just been opened
  - activate every Walker
  - spawn a Walker in s1 or s5
  - remove a Runner
  - open a door
  - shut a spawn point
  - wound a survivor in s2
  - wound the survivor
  - give the survivors 1 point
  - give everyone a Maul
  - remove the zombies in n3
  - open every door
  - shut the door between s2 and hall
  - unlock gate and shed door
  - unlock the blue and green doors
  - wake Dozer
  - wake the green spawn point
  - shut the spawn point in s1
  - move every spawn point to s5
  - give a Club to Bo
  - give a Snack
  - give a Pick
  - give everyone 2 points
  - give Slippery to everyone in s4
  - remove the blue objective
  - from now on only survivors at yellow can open hall door
  - from now on only survivors at yellow can take objectives
  - from now on porch cannot be searched
  - from now on the Parcel is heavy
  - from now on s1 is an exit too
  - from now on nobody escapes while an Ogre is on the board
  - from now on 1 survivor may die
  - from now on killed zombies leave the game

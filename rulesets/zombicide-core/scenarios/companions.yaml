# Laid over yard.yaml: each goal and special rule about companions.
source: original

Survivor:
  Di: {skills: {blue: [Free Move]}}
  Ed: {skills: {blue: [Slippery]}}
  Flo: {skills: {blue: [Free Melee]}}
  Ada: {skills: {blue: [Free Combat]}}
  Bo: {skills: {blue: [Extra Melee Die]}}
  Cy: {skills: {blue: [Extra Ranged Die]}}
team: [Ada, Bo]
goals:
  - rally 2 companions
  - rally all companions
  - escort 1 companion to s4
  - escape with 1 companion
  - escape with 4 survivors
special_rules:
  - Di waits in s3
  - 1 companion waits in n1
  - when Di is rallied: heal them
effects:
  - give Bo a companion
  - rally a companion in s3
  - from now on companions cannot be rallied
  - from now on companions cannot be traded
  - from now on 3 survivors may die

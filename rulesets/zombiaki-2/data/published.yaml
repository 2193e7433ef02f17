source: published
note: All that the rulebook tells of single cards. The two deck files fill in the rest.

hand_size: 4

Zombie:
  Sasha: {strength: 3}
  Vlad: {abilities: [Sidesteps]}
  Misha: {abilities: [Sidesteps]}
  Stepan: {abilities: [Sidesteps]}
  Matuszka: {speed: 0}
  Nest: {speed: 0}

ZombieCard:
  Dawn:

HumanCard:
  Shot II: {wounds_given: 2}

source: unconfirmed
note: Zombie cards 1 to 18, from a fan's list.
easier_cards:
  - Walkers 1/2/4/6
  - Walkers 2/3/5/7
  - Walkers 3/5/7/9
  - Walkers 4/6/8/10
  - Walker Rush 1/2/4/6
  - Walker Rush 2/3/5/7
  - Walker Rush 3/5/7/9
  - Walker Rush 4/6/8/10
  - Brutes 1/1/2/3
  - Brutes 2/3/4/4
  - Brute Rush 0/1/2/3
  - Brute Rush 1/2/3/4
  - Runners 0/1/2/3
  - Runners 1/1/2/3
  - Runners 1/2/3/4
  - Runners 2/3/4/4
  - Abomination 0/1/1/1
  - Abomination 0/1/1/1

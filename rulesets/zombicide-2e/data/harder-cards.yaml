source: unconfirmed
note: Zombie cards 19 to 40, from a fan's list.
harder_cards:
  - Walkers 2/4/6/8
  - Walkers 3/5/7/9
  - Walkers 4/6/8/10
  - Walkers 6/8/10/12
  - Walker Rush 2/4/6/8
  - Walker Rush 3/5/7/9
  - Walker Rush 4/6/8/10
  - Walker Rush 6/8/10/12
  - Brutes 1/2/3/4
  - Brutes 3/4/5/6
  - Brute Rush 1/2/3/4
  - Brute Rush 2/3/4/5
  - Runners 1/2/3/4
  - Runners 1/2/3/4
  - Runners 2/3/4/5
  - Runners 3/4/5/6
  - Abomination 1/1/1/1
  - Abomination 1/1/1/1
  - Extra Walker Activation
  - Extra Walker Activation
  - Extra Brute Activation
  - Extra Runner Activation

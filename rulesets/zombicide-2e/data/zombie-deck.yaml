source: unconfirmed
note: From a fan's list.
rows:
  Walkers 1/2/4/6: 1
  Walkers 2/3/5/7: 1
  Walkers 2/4/6/8: 1
  Walkers 3/5/7/9: 2
  Walkers 4/6/8/10: 2
  Walkers 6/8/10/12: 1
  Walker Rush 1/2/4/6: 1
  Walker Rush 2/3/5/7: 1
  Walker Rush 2/4/6/8: 1
  Walker Rush 3/5/7/9: 2
  Walker Rush 4/6/8/10: 2
  Walker Rush 6/8/10/12: 1
  Brutes 1/1/2/3: 1
  Brutes 1/2/3/4: 1
  Brutes 2/3/4/4: 1
  Brutes 3/4/5/6: 1
  Brute Rush 0/1/2/3: 1
  Brute Rush 1/2/3/4: 2
  Brute Rush 2/3/4/5: 1
  Runners 0/1/2/3: 1
  Runners 1/1/2/3: 1
  Runners 1/2/3/4: 3
  Runners 2/3/4/4: 1
  Runners 2/3/4/5: 1
  Runners 3/4/5/6: 1
  Abomination 0/1/1/1: 2
  Abomination 1/1/1/1: 2
  Extra Walker Activation: 2
  Extra Brute Activation: 1
  Extra Runner Activation: 1

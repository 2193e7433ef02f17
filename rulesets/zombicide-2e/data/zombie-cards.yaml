source: unconfirmed
note: From a fan's list. The amounts are for the blue, yellow, orange and red danger levels.
rows:
  Walkers 1/2/4/6: {zombie: Walker, amounts: [1, 2, 4, 6]}
  Walkers 2/3/5/7: {zombie: Walker, amounts: [2, 3, 5, 7]}
  Walkers 2/4/6/8: {zombie: Walker, amounts: [2, 4, 6, 8]}
  Walkers 3/5/7/9: {zombie: Walker, amounts: [3, 5, 7, 9]}
  Walkers 4/6/8/10: {zombie: Walker, amounts: [4, 6, 8, 10]}
  Walkers 6/8/10/12: {zombie: Walker, amounts: [6, 8, 10, 12]}
  Walker Rush 1/2/4/6: {zombie: Walker, rush: yes, amounts: [1, 2, 4, 6]}
  Walker Rush 2/3/5/7: {zombie: Walker, rush: yes, amounts: [2, 3, 5, 7]}
  Walker Rush 2/4/6/8: {zombie: Walker, rush: yes, amounts: [2, 4, 6, 8]}
  Walker Rush 3/5/7/9: {zombie: Walker, rush: yes, amounts: [3, 5, 7, 9]}
  Walker Rush 4/6/8/10: {zombie: Walker, rush: yes, amounts: [4, 6, 8, 10]}
  Walker Rush 6/8/10/12: {zombie: Walker, rush: yes, amounts: [6, 8, 10, 12]}
  Brutes 1/1/2/3: {zombie: Brute, amounts: [1, 1, 2, 3]}
  Brutes 1/2/3/4: {zombie: Brute, amounts: [1, 2, 3, 4]}
  Brutes 2/3/4/4: {zombie: Brute, amounts: [2, 3, 4, 4]}
  Brutes 3/4/5/6: {zombie: Brute, amounts: [3, 4, 5, 6]}
  Brute Rush 0/1/2/3: {zombie: Brute, rush: yes, amounts: [0, 1, 2, 3]}
  Brute Rush 1/2/3/4: {zombie: Brute, rush: yes, amounts: [1, 2, 3, 4]}
  Brute Rush 2/3/4/5: {zombie: Brute, rush: yes, amounts: [2, 3, 4, 5]}
  Runners 0/1/2/3: {zombie: Runner, amounts: [0, 1, 2, 3]}
  Runners 1/1/2/3: {zombie: Runner, amounts: [1, 1, 2, 3]}
  Runners 1/2/3/4: {zombie: Runner, amounts: [1, 2, 3, 4]}
  Runners 2/3/4/4: {zombie: Runner, amounts: [2, 3, 4, 4]}
  Runners 2/3/4/5: {zombie: Runner, amounts: [2, 3, 4, 5]}
  Runners 3/4/5/6: {zombie: Runner, amounts: [3, 4, 5, 6]}
  Abomination 0/1/1/1: {abomination: yes, amounts: [0, 1, 1, 1]}
  Abomination 1/1/1/1: {abomination: yes, amounts: [1, 1, 1, 1]}
  Extra Walker Activation: {zombie: Walker, extra_activation: yes, amounts: [0, 1, 1, 1]}
  Extra Brute Activation: {zombie: Brute, extra_activation: yes, amounts: [0, 1, 1, 1]}
  Extra Runner Activation: {zombie: Runner, extra_activation: yes, amounts: [0, 1, 1, 1]}

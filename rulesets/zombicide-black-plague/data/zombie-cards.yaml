source: unconfirmed
note: From two fans' lists, which agree. Each list runs blue, yellow, orange, red.
rows:
  Horde 1: {amounts: [0, 2, 5, 2], zombies: [Walker, Runner, Walker, Fatty]}
  Horde 2: {amounts: [0, 2, 5, 5], zombies: [Walker, Fatty, Walker, Walker]}
  Horde 3: {amounts: [0, 4, 3, 2], zombies: [Walker, Walker, Runner, Runner]}
  Horde 4: {amounts: [1, 1, 3, 3], zombies: [Walker, Runner, Fatty, Fatty]}
  Horde 5: {amounts: [1, 1, 4, 5], zombies: [Walker, Fatty, Walker, Walker]}
  Horde 6: {amounts: [1, 2, 1, 3], zombies: [Walker, Walker, Runner, Runner]}
  Horde 7: {amounts: [2, 1, 1, 3], zombies: [Walker, Runner, Fatty, Fatty]}
  Horde 8: {amounts: [3, 1, 4, 6], zombies: [Walker, Fatty, Walker, Walker]}
  Horde 9: {amounts: [1, 2, 2, 3], zombies: [Fatty, Walker, Runner, Runner]}
  Horde 10: {amounts: [1, 2, 2, 5], zombies: [Fatty, Walker, Fatty, Walker]}
  Horde 11: {amounts: [1, 3, 3, 6], zombies: [Runner, Walker, Walker, Walker]}
  Horde 12: {amounts: [1, 3, 3, 5], zombies: [Runner, Walker, Walker, Walker]}
  Horde 13: {amounts: [1, 1, 5, 2], zombies: [Abomination, Runner, Walker, Fatty]}
  Horde 14: {amounts: [2, 1, 1, 3], zombies: [Walker, Abomination, Fatty, Runner]}
  Horde 15: {amounts: [2, 1, 1, 6], zombies: [Walker, Fatty, Abomination, Walker]}
  Horde 16: {amounts: [1, 3, 2, 1], zombies: [Walker, Walker, Runner, Abomination]}
  Horde 17: {amounts: [1, 2, 3, 6], zombies: [Walker, Runner, Fatty, Walker]}
  Horde 18: {amounts: [1, 1, 4, 5], zombies: [Runner, Fatty, Walker, Walker]}
  Horde 19: {amounts: [1, 4, 2, 3], zombies: [Walker, Walker, Runner, Fatty]}
  Horde 20: {amounts: [1, 1, 6, 2], zombies: [Fatty, Runner, Walker, Runner]}
  Horde 21: {amounts: [1, 2, 2, 8], zombies: [Walker, Fatty, Runner, Walker]}
  Horde 22: {amounts: [1, 2, 2, 7], zombies: [Fatty, Walker, Fatty, Walker]}
  Horde 23: {amounts: [1, 4, 4, 3], zombies: [Runner, Walker, Walker, Fatty]}
  Horde 24: {amounts: [1, 3, 5, 3], zombies: [Fatty, Walker, Walker, Runner]}
  Extra Walker Activation: {zombie: Walker, extra_activation: yes, amounts: [0, 1, 1, 1]}
  Extra Fatty Activation: {zombie: Fatty, extra_activation: yes, amounts: [0, 1, 1, 1]}
  Extra Runner Activation: {zombie: Runner, extra_activation: yes, amounts: [0, 1, 1, 1]}
  Necromancer Rising: {zombie: Necromancer}
  Double Spawn: [double_spawn]

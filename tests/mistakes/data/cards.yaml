source: invented                               #! data-shape: `published`, `unconfirmed` or `original`
rows:
  Ace: {rank: 1}
  Two: {rank: two}                             #! data-type: a whole number, but found `two`
  Three: {rnak: 3}                             #! unknown-name: Did you mean `rank`?
  Four: {rank: 4, suit: spade}                 #! unknown-name: Did you mean `spades`?
  Five: {suit: hearts}                         #! missing-value: no value for `rank`
  Ace: {rank: 14}                              #! duplicate-key: given twice
  Nine: {rank:9}                               #! yaml: needs a space
  Six: {rank: 6, wild: maybe}                  #! data-type: yes or no
  Seven: {rank: 1:3}                           #! data-type: `1:3`
  Rider: {rank: 12}                            #! former-name: now called Knight
  Joker!: {rank: 0}
  Joker!!: {rank: 0}                           #! duplicate-name: both written `Joker`
  Eight: {rank: 8, copies: -1}                 #! data-type: negative

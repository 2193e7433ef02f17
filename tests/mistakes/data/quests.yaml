source: original
quests:
  - slay two Orcs
  - slay 2 Orks  #! unknown-name: Did you mean `Orcs`?
  - slay some Imps  #! data-type: I expected a whole number, but found `some`
  - sley 2 Orcs  #! unknown-name: slay <amount> <breed>

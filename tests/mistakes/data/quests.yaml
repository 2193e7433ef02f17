source: original
quests:
  - slay two Orcs
  - slay 2 Orks  #! unknown-name: Did you mean `Orcs`?
  - slay some Imps  #! unknown-name: I expected a whole number where it says `some`
  - sley 2 Orcs  #! unknown-name: slay <amount> <breed>

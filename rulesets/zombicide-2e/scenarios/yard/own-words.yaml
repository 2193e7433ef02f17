source: original
own_effects:
  - spawn an Abomination in every dark room
  - spawn a zombie card in s1 with no rush
own_rules:
  - when a crate is opened: make 3 noise there

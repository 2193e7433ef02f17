game: zombicide-2e
title: Indoors
description: Open the crate and find the Nailbat.
source: original
board:
  map: |
    +------+------+------+------+
    | home   loft | barn   barn |
    +--F---+------+--S---+      +
    | road   road   road   lane |
    +------+------+------+------+
  legend:
    F: {name: front, door: yes}
    S: {name: side, door: yes}
  zones:
    home: [room]
    loft: [room, dark]
    barn: [room, dark]
team_size: 1
start: home
goals: [open every crate, gather the cards]
cards_to_gather: [Nailbat]
crates: [barn]

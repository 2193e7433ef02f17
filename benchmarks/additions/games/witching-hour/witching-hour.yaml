game: zombicide-black-plague
title: The Witching Hour
description: >
  Baldric needs one page of one book, and the book is in the college library, behind a ward that
  only yields to those who have spilt enough blood. Take the Grimoire to the stone circle and
  hold the circle while he reads. Magic runs strong among the stones.
source: original
difficulty: hard
time: 90 minutes
rules: witching-hour.rules

board:
  map: |
    +---------+---------+---------+---------+---------+
    | study     library | moor    | hovel   V cellar  |
    +---------+----W----+         +----D----+---------+
    | gate      quad      cross     lane      circle  |
    +----D----+---------+         +---------+---------+
    | lodge     buttery | marsh   |         |         |
    +---------+---------+---------+---------+---------+
  legend:
    D: [door]
    V: [door]
    W: {door: yes, from_level: yellow}
  zones:
    study: [room]
    library: [room]
    hovel: [room]
    cellar: [room, vault]
    lodge: [room]
    buttery: [room]

start: gate
team: [Baldric, Ann, Samson, Silas]
starting_cards:
  Baldric: [Fireball]

objectives:
  Grimoire: {at: study, colour: purple}

spawn_points:
  Moor: {number: 1, at: moor}
  Marsh: {number: 2, at: marsh, colour: purple}

goals:
  - deliver the Grimoire to circle
  - then hold circle for 2 rounds
lose_when: [Baldric dies]

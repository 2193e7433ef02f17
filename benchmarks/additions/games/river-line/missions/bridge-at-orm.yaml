game: river-line
title: The Bridge at Orm
description: Two bridges, and a town on either bank.
source: original
board:
  hexes: |
    . . w . . .
     . T . . w .
    ~ = ~ ~ = ~
     . w . . T .
    . . . w . .
  legend:
    w: {ground: wood}
    T: {ground: town, worth: 2}
    "~": {ground: river}
    "=": {ground: bridge, worth: 1}
units:
  Guards: {arm: foot, side: North, start: b1}
  Rifles: {arm: foot, side: North, start: d1}
  Hussars: {arm: horse, side: North, start: f1}
  North Battery: {arm: guns, side: North, start: a1}
  Grenadiers: {arm: foot, side: South, start: e5}
  Militia: {arm: foot, side: South, start: c5}
  Lancers: {arm: horse, side: South, start: a5}
  South Battery: {arm: guns, side: South, start: f5}

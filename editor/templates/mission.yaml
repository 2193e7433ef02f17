# A mission states only how it differs from its game. Lines that start with `#` are comments.
game: my-game
title: My Mission
description: Say here what the players must do.
source: original
rules: mission.rules

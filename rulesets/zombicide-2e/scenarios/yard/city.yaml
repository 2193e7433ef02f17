game: zombicide-2e
title: The City
description: Cross 225 zones of open street.
source: original
board:
  grid: 15x15
start: a1
exit: o15
goals: [escape]

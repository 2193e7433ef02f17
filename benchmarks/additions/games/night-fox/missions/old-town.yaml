game: night-fox
title: Old Town
description: Two constables, twelve corners and one ferry.
source: original
board:
  zones:
    abbey: {position: [1, 1], den: yes}
    bank: {position: [2, 1]}
    circus: {position: [3, 1]}
    docks: {position: [4, 1], den: yes}
    exchange: {position: [1, 2]}
    fountain: {position: [2, 2]}
    gaol: {position: [3, 2]}
    hospital: {position: [4, 2]}
    inn: {position: [1, 3], den: yes}
    junction: {position: [2, 3]}
    kiln: {position: [3, 3]}
    library: {position: [4, 3], den: yes}
  edges:
    - abbey - bank
    - bank - circus
    - circus - docks
    - abbey - exchange
    - bank - fountain
    - circus - gaol
    - docks - hospital
    - exchange - fountain
    - gaol - hospital
    - exchange - inn
    - fountain - junction
    - gaol - kiln
    - hospital - library
    - inn - junction
    - junction - kiln
    - kiln - library
    - fountain - gaol: {line: tram}
    - abbey - fountain: {line: tram}
    - gaol - library: {line: tram}
    - docks - inn: {line: ferry}
constables:
  Sergeant Pike: {at: fountain}
  Constable Dunn: {at: gaol}

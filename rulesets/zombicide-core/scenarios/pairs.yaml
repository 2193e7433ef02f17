# Laid over yard.yaml: a team that starts in pairs.
source: original

Survivor: {Ada: remove, Bo: remove, Cy: remove}
team_size: 2
special_rules:
  - survivors start in random pairs in s1 and s5

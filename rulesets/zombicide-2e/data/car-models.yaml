source: original
note: The two models are the rulebook's. How many the box holds is not known.
rows:
  Muscle Car: 3
  Police Car: 3

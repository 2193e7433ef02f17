game: kalah
source: original
note: Three seeds a pit. My five-year-old can count them at a glance, and a game fits in before bed.
seeds_per_pit: 3

game: dungeon-rummy
source: original
boss_level: 1

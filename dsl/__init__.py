"""Text in, checked model out. `loading.load_ruleset` runs the stages in order."""
